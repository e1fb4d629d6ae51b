option(ONEFOLD_PLAIN_THREADS "Run parallel loops on plain threads, for the thread sanitizer" OFF)

add_library(plain_threads OBJECT plain_threads.cpp)
target_include_directories(plain_threads PRIVATE ${PROJECT_SOURCE_DIR})
if(ONEFOLD_PLAIN_THREADS)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/core/base/tbb_threads.cpp TARGET_DIRECTORY onefold_base
        PROPERTIES HEADER_FILE_ONLY ON)
    target_sources(onefold_base PRIVATE plain_threads.cpp)
endif()
