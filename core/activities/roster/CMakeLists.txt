classmate_library(MOC
    SOURCES
        reception.cpp reception.h
        roster_activity.cpp roster_activity.h
    USES core/activities core/classroom)
