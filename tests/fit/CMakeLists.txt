# Fits resources/weights. docs/accuracy.md says how to run it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fit_weights ${sources})
target_link_libraries(fit_weights PRIVATE labelled_lists)
target_compile_options(fit_weights PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
set_target_properties(fit_weights PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
