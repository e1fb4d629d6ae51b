# Highway's own build offers these headers only together with its sorting, which takes minutes to compile.
install(DIRECTORY ${SOURCE}/hwy/contrib/math DESTINATION include/hwy/contrib FILES_MATCHING PATTERN *.h)
