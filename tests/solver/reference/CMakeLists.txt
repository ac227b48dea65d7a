classmate_library(HOT SOURCES plain_search.cpp plain_search.h random_problems.cpp random_problems.h USES core/solver)
