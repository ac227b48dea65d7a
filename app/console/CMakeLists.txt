classmate_library(SOURCES console.cpp console.h USES core/formats)
