# The installer and the portable zip: one folder that holds the programs and all that they load.
list(GET CMAKE_FIND_ROOT_PATH 0 libraries)

install(TARGETS onefold onefold-cli DESTINATION .)
install(DIRECTORY docs/ DESTINATION manual)

file(GLOB shared ${libraries}/bin/*.dll)
list(FILTER shared EXCLUDE REGEX Qt6Test)
foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll zlib1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE path
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND shared ${path})
endforeach()
install(FILES ${shared} DESTINATION .)
foreach(plugin imageformats/qjpeg platforms/qwindows tls/qschannelbackend)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${libraries}/plugins/${plugin}.dll DESTINATION ${folder})
endforeach()
install(CODE "file(GLOB_RECURSE installed \${CMAKE_INSTALL_PREFIX}/*.dll)
    execute_process(COMMAND ${CMAKE_STRIP} \${installed} COMMAND_ERROR_IS_FATAL ANY)")

file(GLOB sources ${libraries}/sources/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${sources} OUTPUT_VARIABLE sources)
configure_file(${CMAKE_CURRENT_LIST_DIR}/sources.txt.in sources.txt @ONLY NEWLINE_STYLE WIN32)
install(FILES resources/third_party.tsv ${ONEFOLD_NOTICES} ${PROJECT_BINARY_DIR}/sources.txt DESTINATION notices)
foreach(licence Apache-2.0 Artistic BSD CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION notices/licences RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME onefold-${PROJECT_VERSION}-windows)
set(CPACK_NSIS_MUI_ICON ${PROJECT_BINARY_DIR}/onefold.ico)
# CPack's own script wants an administrator; it finds ours here.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
