classmate_library(HOT
    SOURCES
        exchange.cpp exchange.h
    USES core/rules)
