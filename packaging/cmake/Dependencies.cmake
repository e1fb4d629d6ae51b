find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Network)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nanoflann REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ODBC REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# AVX3_DL counts bits in one instruction. SSSE3 without SSE4 is too rare to be worth its compile time.
target_compile_definitions(hwy::hwy INTERFACE HWY_WANT_AVX3_DL HWY_DISABLED_TARGETS=HWY_SSSE3)

find_package(PkgConfig REQUIRED)
pkg_check_modules(geographiclib REQUIRED IMPORTED_TARGET geographiclib)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

# libphonenumber installs no file that describes it.
find_library(PHONENUMBER_LIBRARY phonenumber REQUIRED)
pkg_check_modules(protobuf REQUIRED IMPORTED_TARGET protobuf)
add_library(phonenumber INTERFACE)
target_link_libraries(phonenumber INTERFACE ${PHONENUMBER_LIBRARY} PkgConfig::protobuf)
if(MINGW)
    # There it is a static library, which does not bring its own dependencies along.
    pkg_check_modules(absl REQUIRED IMPORTED_TARGET absl)
    target_link_libraries(phonenumber INTERFACE PkgConfig::absl ICU::i18n ICU::uc)
    target_compile_definitions(phonenumber INTERFACE I18N_PHONENUMBERS_USE_STDMUTEX)
endif()
