classmate_library(MOC
    SOURCES
        greeting.cpp greeting.h
        plan.cpp plan.h
        plan_words.cpp
        planner.cpp
        today_activity.cpp today_activity.h
    USES core/activities core/repertoire)
