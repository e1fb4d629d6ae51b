# Onefold compiles it inline.
install(FILES ${SOURCE}/xxhash.h TYPE INCLUDE)
describe_for_pkg_config(libxxhash "")
