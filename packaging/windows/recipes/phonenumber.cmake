set(folder cpp/src/phonenumbers)
execute_process(COMMAND protoc --cpp_out=${SOURCE}/${folder} phonemetadata.proto phonenumber.proto
    WORKING_DIRECTORY ${SOURCE}/resources COMMAND_ERROR_IS_FATAL ANY)

add_static(phonenumber ${folder} *.pb.cc asyoutypeformatter.cc base/strings/string_piece.cc default_logger.cc
    logger.cc metadata.cc phonenumber.cc phonenumberutil.cc regex_based_matcher.cc regexp_adapter_icu.cc regexp_cache.cc
    string_byte_sink.cc stringutil.cc unicodestring.cc utf/*.c utf/*.cc)
target_compile_definitions(phonenumber PRIVATE I18N_PHONENUMBERS_USE_ICU_REGEXP I18N_PHONENUMBERS_USE_STDMUTEX)
target_include_directories(phonenumber BEFORE PRIVATE ${SOURCE}/cpp/src)
install_headers(${folder})
