classmate_library(MOC
    SOURCES
        class_activity.cpp class_activity.h
    USES core/activities core/library)
