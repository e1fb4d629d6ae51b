set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(onefold-cli ${cli_sources})
target_link_libraries(onefold-cli PRIVATE onefold_workflow CLI11::CLI11)

add_subdirectory(desktop)

if(WIN32)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/onefold.rc.in onefold.rc @ONLY)
    foreach(program onefold onefold-cli)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/onefold.rc)
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endforeach()
endif()
