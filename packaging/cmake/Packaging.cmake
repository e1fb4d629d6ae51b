include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
set(app_id org.onefold.Onefold)

install(TARGETS onefold onefold-cli BUNDLE DESTINATION .)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/onefold)
install(FILES resources/third_party.tsv ${ONEFOLD_NOTICES} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/onefold/notices)

if(UNIX)
    install(FILES ${desktop}/onefold.1 ${desktop}/onefold-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    install(FILES ${desktop}/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${desktop}/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/onefold.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME ${app_id}.svg)
endif()

set(CPACK_PACKAGE_NAME onefold)
set(CPACK_PACKAGE_CONTACT "The Onefold project")
set(CPACK_PACKAGE_DESCRIPTION
    "Onefold loads CSV, Excel and SQLite tables, finds their duplicates with rules
that are tuned in a visual editor, and consolidates and exports the result.
onefold-cli replays the same jobs on the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "odbc-postgresql, odbc-mariadb, tdsodbc, odbc-mdbtools")
include(CPack)
