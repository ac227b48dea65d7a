classmate_library(MOC
    SOURCES
        exercise_session.cpp exercise_session.h
        learn_activity.cpp learn_activity.h
    USES core/activities core/course core/progress)
