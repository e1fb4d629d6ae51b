# A folder of core/ as a static library. USES names the layers below it. Including anything but those, and what they
# use in turn, fails the build.
function(onefold_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)

    set(allowed core/${name})
    foreach(used IN LISTS arg_USES)
        list(APPEND allowed ${onefold_${used}_allowed})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set(onefold_${name}_allowed ${allowed} PARENT_SCOPE)
    list(JOIN allowed "|" allowed)
    add_custom_command(OUTPUT ${name}.checked DEPENDS ${sources} VERBATIM COMMENT "Checking the includes of ${name}"
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayer.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)

    add_library(onefold_${name} STATIC ${sources} ${name}.checked)
    list(TRANSFORM arg_USES PREPEND onefold_)
    target_include_directories(onefold_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(onefold_${name} PUBLIC ${arg_USES} fmt::fmt PRIVATE ${arg_LIBRARIES})

    # Only the cross-build takes this short cut, so that the others still show a missing include.
    if(MINGW)
        target_precompile_headers(onefold_${name} PRIVATE <algorithm> <cmath> <filesystem> <functional> <map> <mutex>
            <numeric> <optional> <ranges> <set> <span> <unordered_map> <variant> <fmt/format.h>)
    endif()
endfunction()

# Draws resources/icons/<name>.svg into the file `picture`, `size` pixels square.
function(onefold_draw_icon name size picture)
    set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/${name}.svg)
    cmake_path(GET picture PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${picture} ${drawing})
endfunction()

# Compiles the text files of resources/<folder> into `target`. Including "embedded/<folder>.inc" gives one
# {"file stem", "content"} initialiser a file.
function(onefold_embed target folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    set(entries "")
    foreach(path IN LISTS files)
        cmake_path(GET path STEM stem)
        file(READ ${path} content)
        string(APPEND entries "{\"${stem}\", R\"embedded(${content})embedded\"},\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${folder}.inc CONTENT "@entries@" @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
