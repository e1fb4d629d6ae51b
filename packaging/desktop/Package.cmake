# What is installed on Linux and its like, and the Debian package.
include(GNUInstallDirs)

set(desktop ${CMAKE_CURRENT_LIST_DIR})
set(app_id org.onefold.Onefold)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/onefold)

# Installs `file` into `folder` as `name`.gz.
function(onefold_install_compressed file folder name)
    find_program(GZIP gzip REQUIRED)
    set(packed ${PROJECT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${file} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${folder})
endfunction()

install(TARGETS onefold onefold-cli BUNDLE DESTINATION .)
install(DIRECTORY docs/ DESTINATION ${documents})
install(FILES ${desktop}/copyright DESTINATION ${documents})
install(FILES resources/third_party.tsv ${ONEFOLD_NOTICES} DESTINATION ${documents}/notices)
onefold_install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${documents} changelog)
foreach(page onefold.1 onefold-cli.1)
    onefold_install_compressed(${desktop}/${page} ${CMAKE_INSTALL_MANDIR}/man1 ${page})
endforeach()

if(NOT APPLE)
    install(FILES ${desktop}/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${desktop}/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/onefold.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME ${app_id}.svg)
endif()

set(CPACK_PACKAGE_DESCRIPTION
    "Onefold loads CSV, Excel and SQLite tables, finds their duplicates with rules
that are tuned in a visual editor, and consolidates and exports the result.
onefold-cli replays the same jobs on the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "odbc-postgresql, odbc-mariadb, tdsodbc, odbc-mdbtools")
