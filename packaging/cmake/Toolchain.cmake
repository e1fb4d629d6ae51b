set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
    # The hot loops are vectorised by hand, so -O3 would only lengthen the build.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX UNICODE)
endif()
if(MINGW)
    # GCC does not align the stack for AVX on Windows (GCC bug 54412), so no move may count on it.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # As much stack as a thread has on Linux.
    add_link_options(LINKER:--stack,8388608)
endif()

# GCC 12 reports overlaps inside std::string's operator+ that cannot happen (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict "$<$<PLATFORM_ID:Windows>:-Wno-array-bounds;-Wno-stringop-overflow>")
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # Relative paths let every checkout share one cache, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_DEPEND=1
        ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold ONEFOLD_HAS_MOLD)
if(ONEFOLD_HAS_MOLD AND NOT WIN32)
    add_link_options(-fuse-ld=mold LINKER:--as-needed)
endif()
