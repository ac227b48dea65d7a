classmate_library(MOC
    SOURCES
        progress.cpp progress.h
        rows.h
    USES core/storage)
