# Builds the part that Onefold uses of a library whose own build cannot cross-compile, or builds far more.
# RECIPE names a file in this folder, and SOURCE is the library's unpacked source.
cmake_minimum_required(VERSION 3.25)
project(${RECIPE} LANGUAGES C CXX ASM)

set(CMAKE_CXX_STANDARD 17)
include_directories(SYSTEM ${CMAKE_INSTALL_PREFIX}/include)
link_directories(${CMAKE_INSTALL_PREFIX}/lib)

function(describe_for_pkg_config name libraries)
    file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc "Name: ${name}\nDescription: ${name}\nVersion: 0\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib ${libraries}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# Installs the static library `name`, made of the files that the remaining arguments match in `folder`.
function(add_static name folder)
    list(TRANSFORM ARGN PREPEND ${SOURCE}/${folder}/)
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    install(TARGETS ${name})
endfunction()

function(install_headers folder)
    install(DIRECTORY ${SOURCE}/${folder} TYPE INCLUDE FILES_MATCHING REGEX "[.](h|hpp|inc)$")
endfunction()

include(${RECIPE}.cmake)
