set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(onefold-cli ${cli_sources})
target_link_libraries(onefold-cli PRIVATE onefold_workflow CLI11::CLI11)

add_subdirectory(desktop)

if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/Resources.cmake)
    target_link_libraries(onefold PRIVATE onefold_resources)
    target_link_libraries(onefold-cli PRIVATE onefold_resources)
endif()
