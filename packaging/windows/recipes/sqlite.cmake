# SQLite's own tools, built for this system, join its sources into one file.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/sqlite3.c)
    execute_process(COMMAND sh -ec "unset CC CXX; sh '${SOURCE}/configure' && make sqlite3.c"
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()

add_library(sqlite3 SHARED ${PROJECT_BINARY_DIR}/sqlite3.c)
# The options of Debian's build that change what a file or a query means.
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_COLUMN_METADATA SQLITE_ENABLE_MATH_FUNCTIONS
    SQLITE_ENABLE_FTS3 SQLITE_ENABLE_FTS3_PARENTHESIS SQLITE_ENABLE_FTS4 SQLITE_ENABLE_FTS5 SQLITE_ENABLE_RTREE SQLITE_SOUNDEX
    SQLITE_MAX_VARIABLE_NUMBER=250000 SQLITE_SECURE_DELETE SQLITE_USE_URI=1)
install(TARGETS sqlite3)
install(FILES ${PROJECT_BINARY_DIR}/sqlite3.h TYPE INCLUDE)
