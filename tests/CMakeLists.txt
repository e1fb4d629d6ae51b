find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt would compile the checkout's path into every test, for QFINDTESTDATA, and so defeat the compiler's cache.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Test code is not what is being timed, and compiles several times faster unoptimised.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# Helpers in `folder`, and the precompiled header that the tests which link them share.
function(onefold_add_test_support name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LIBRARIES;HEADERS")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE <QTest> <filesystem> <functional> <map> <span> <variant> ${arg_HEADERS})
endfunction()

# One program for each *_test.cpp below `folder`: core/text/normalize_test.cpp is core_text_normalize_test.
function(onefold_add_tests folder support)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "[.]cpp$" "" name ${source})
        string(REPLACE "/" "_" name ${name})
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${support} $<TARGET_NAME_IF_EXISTS:onefold_resources>)
        target_precompile_headers(${name} REUSE_FROM ${support})
        if(ARGN)
            add_dependencies(${name} ${ARGN})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;ONEFOLD_CLI=$<TARGET_FILE:onefold-cli>;ONEFOLD_SOURCE=${PROJECT_SOURCE_DIR}")
        # A program that lacks its data counts as skipped, unless one of its other checks failed.
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION
            "ONEFOLD_TEST_DATA is not set.*Totals: [0-9]+ passed, 0 failed")
    endforeach()
endfunction()

add_subdirectory(lists)
onefold_add_test_support(test_support support LIBRARIES labelled_lists Qt6::Test)
onefold_add_tests(core test_support)
onefold_add_tests(cli test_support onefold-cli)

onefold_add_test_support(ui_test_support ui/support LIBRARIES test_support onefold_ui Qt6::Network HEADERS <QApplication>)
onefold_add_tests(ui ui_test_support onefold-cli)

add_subdirectory(bench)
add_subdirectory(fit)
add_subdirectory(fuzz)
add_subdirectory(screenshots)
add_subdirectory(threads)
