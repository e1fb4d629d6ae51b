# Tables with a known truth, for the tests and for the tool that fits the shipped weights.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(labelled_lists STATIC ${sources})
target_link_libraries(labelled_lists PUBLIC onefold_workflow)
target_compile_options(labelled_lists PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
