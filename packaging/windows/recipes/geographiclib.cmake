set(GEOGRAPHICLIB_PRECISION 2)
set(GEOGRAPHICLIB_HAVE_LONG_DOUBLE ON)
set(GEOGRAPHICLIB_LIB_TYPE_VAL 0)
configure_file(${SOURCE}/include/GeographicLib/Config.h.in ${SOURCE}/include/GeographicLib/Config.h)

add_static(GeographicLib src Geodesic.cpp GeodesicLine.cpp Math.cpp)
target_include_directories(GeographicLib BEFORE PRIVATE ${SOURCE}/include)
install_headers(include/GeographicLib)
describe_for_pkg_config(geographiclib -lGeographicLib)
