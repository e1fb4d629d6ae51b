onefold_add_layer(base LIBRARIES hwy::hwy TBB::tbb PkgConfig::xxhash)
onefold_add_layer(table USES base)
onefold_add_layer(text USES table LIBRARIES ICU::uc ICU::i18n)
onefold_add_layer(sketch USES text)
onefold_add_layer(fields USES text LIBRARIES ICU::uc phonenumber)
onefold_add_layer(geo USES fields LIBRARIES PkgConfig::geographiclib nanoflann::nanoflann hwy::hwy ICU::uc
    ZLIB::ZLIB)
onefold_add_layer(compare USES geo LIBRARIES hwy::hwy PkgConfig::md)
onefold_add_layer(rules USES compare sketch LIBRARIES nlohmann_json::nlohmann_json)
onefold_add_layer(consolidate USES rules)
onefold_add_layer(match USES rules LIBRARIES hwy::hwy)
onefold_add_layer(learn USES match)
onefold_add_layer(io USES text LIBRARIES ICU::uc hwy::hwy ODBC::ODBC PkgConfig::zip ZLIB::ZLIB)
onefold_add_layer(store USES io rules LIBRARIES SQLiteCpp SQLite::SQLite3)
onefold_add_layer(review USES match consolidate store)
onefold_add_layer(run USES review)
onefold_add_layer(cluster USES run LIBRARIES PkgConfig::zip)
onefold_add_layer(workflow USES cluster learn)

target_compile_definitions(onefold_base PRIVATE ONEFOLD_VERSION="${PROJECT_VERSION}")
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # See base/mingw_thread_locals.cpp.
    target_link_options(onefold_base INTERFACE
        LINKER:--wrap=__emutls_get_address,--wrap=__cxa_thread_atexit,--undefined=__wrap___emutls_get_address)
endif()
onefold_embed(onefold_fields fields)
onefold_embed(onefold_fields dictionaries)
onefold_embed(onefold_fields lists)
# The lists of names are longer than the standard asks every compiler to take in one literal.
set_source_files_properties(fields/parse/known_names.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
onefold_embed(onefold_rules templates)
onefold_embed(onefold_workflow demo)

# The compiler does not know that the assembler reads these files, so their hashes tell the build and its cache.
set(places ${PROJECT_SOURCE_DIR}/resources/places)
file(MD5 ${places}/towns.bin towns_hash)
file(MD5 ${places}/us-postcodes.bin postcodes_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${places}/towns.bin ${places}/us-postcodes.bin)
set_source_files_properties(geo/gazetteer/shipped_tables.cpp PROPERTIES
    COMPILE_DEFINITIONS "ONEFOLD_PLACES=\"${places}\";ONEFOLD_PLACES_HASH=${towns_hash}${postcodes_hash}")
onefold_embed(onefold_compare weights)
