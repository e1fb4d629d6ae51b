cmake_minimum_required(VERSION 3.25)
project(Onefold VERSION 0.2.0 DESCRIPTION "A workbench for finding and merging duplicate records" LANGUAGES C CXX)

option(ONEFOLD_BUILD_TESTS "Build the tests" ON)

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)
include(packaging/cmake/Notices.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(ONEFOLD_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(packaging/cmake/Packaging.cmake)
