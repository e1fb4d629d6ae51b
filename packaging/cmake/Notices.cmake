# Gathers the licence notices of the libraries as this system has them, for the About box and the package. The last
# column of third_party.tsv names each one's Debian package.
set(notices_folder ${PROJECT_BINARY_DIR}/notices)
configure_file(resources/map/NOTICE ${notices_folder}/map.txt COPYONLY)
configure_file(resources/lists/NOTICE ${notices_folder}/lists.txt COPYONLY)
configure_file(resources/places/NOTICE ${notices_folder}/places.txt COPYONLY)
set(ONEFOLD_NOTICES ${notices_folder}/map.txt ${notices_folder}/lists.txt ${notices_folder}/places.txt)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS resources/third_party.tsv)
file(STRINGS resources/third_party.tsv libraries)
list(TRANSFORM libraries REPLACE ".*\t" "")
if(MINGW)
    # Windows has its own ODBC, but not the compiler's run-time libraries or what libphonenumber needs.
    list(REMOVE_ITEM libraries unixodbc-dev)
    list(APPEND libraries gcc-mingw-w64-base libabsl-dev mingw-w64-common)
endif()
foreach(package IN LISTS libraries)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${notices_folder}/${package}.txt COPYONLY)
        list(APPEND ONEFOLD_NOTICES ${notices_folder}/${package}.txt)
    endif()
endforeach()
