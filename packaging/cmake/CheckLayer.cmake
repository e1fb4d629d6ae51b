# cmake -DFOLDER=... -DALLOWED="core/base|core/table" -P CheckLayer.cmake
# Fails if a file below FOLDER includes Qt or a part of the project that is not ALLOWED.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include (\"(core|ui|app|tests)/|<Q)")
    list(FILTER includes EXCLUDE REGEX "\"(${ALLOWED})/")
    if(includes)
        message(SEND_ERROR "${source} reaches outside the layers that it USES: ${includes}")
    endif()
endforeach()
