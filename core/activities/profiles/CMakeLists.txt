classmate_library(MOC
    SOURCES
        next_steps.cpp next_steps.h
        profile_keeper.cpp profile_keeper.h
    USES core/activities core/course core/progress)
