set(icu ${SOURCE}/source)

# The data is the same on every little-endian system, so the assembler only has to copy it in.
file(GLOB data ${icu}/data/in/icudt*l.dat)
string(REGEX MATCH "icudt[0-9]+" symbol ${data})
file(CONFIGURE OUTPUT data.s CONTENT
    ".section .rdata,\"dr\"\n.balign 16\n.globl ${symbol}_dat\n${symbol}_dat:\n.incbin \"${data}\"\n")
add_library(icudt SHARED ${PROJECT_BINARY_DIR}/data.s)

add_compile_definitions(UCONFIG_NO_COLLATION=1 UCONFIG_NO_FORMATTING=1 U_ENABLE_DYLOAD=0)
include_directories(BEFORE ${icu}/common)

file(GLOB sources ${icu}/common/*.cpp)
add_library(icuuc SHARED ${sources})
set_target_properties(icuuc PROPERTIES DEFINE_SYMBOL U_COMMON_IMPLEMENTATION)
target_link_libraries(icuuc PRIVATE icudt)

file(GLOB sources ${icu}/i18n/*.cpp)
add_library(icuin SHARED ${sources})
set_target_properties(icuin PROPERTIES DEFINE_SYMBOL U_I18N_IMPLEMENTATION)
target_include_directories(icuin BEFORE PRIVATE ${icu}/i18n)
target_link_libraries(icuin PRIVATE icuuc)

install(TARGETS icudt icuuc icuin)
install_headers(source/common/unicode)
install_headers(source/i18n/unicode)
