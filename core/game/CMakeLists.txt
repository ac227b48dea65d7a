classmate_library(HOT
    SOURCES
        clock.cpp clock.h
        game.cpp game.h
        tags.cpp tags.h
    USES core/rules)
