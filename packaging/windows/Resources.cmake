# onefold_resources: the icon, the version and the manifest of a Windows program.
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 20 24 32 40 48 64 256)
    onefold_draw_icon(onefold ${size} ${CMAKE_CURRENT_BINARY_DIR}/icon/${size}.png)
    list(APPEND pictures ${CMAKE_CURRENT_BINARY_DIR}/icon/${size}.png)
endforeach()
set(icon ${PROJECT_BINARY_DIR}/onefold.ico)
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} VERBATIM COMMAND ${ICOTOOL} --create --output ${icon} ${pictures})

set(manifest ${CMAKE_CURRENT_LIST_DIR}/onefold.manifest)
set(script ${CMAKE_CURRENT_BINARY_DIR}/onefold.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/onefold.rc.in ${script} @ONLY)
set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")

add_library(onefold_resources OBJECT ${script})
set_target_properties(onefold_resources PROPERTIES COMPILE_OPTIONS "")
target_link_options(onefold_resources INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
