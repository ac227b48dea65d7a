classmate_library(MOC
    SOURCES
        data_keeper.cpp data_keeper.h
        next_steps.cpp next_steps.h
        profile_keeper.cpp profile_keeper.h
    USES core/activities core/course core/progress)
