# The programs that the benchmark scripts drive.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(make_people make_people.cpp)
target_link_libraries(make_people PRIVATE onefold_workflow)

add_executable(time_window time_window.cpp)
target_link_libraries(time_window PRIVATE ui_test_support)

add_executable(time_matching time_matching.cpp)
target_link_libraries(time_matching PRIVATE onefold_workflow)
