classmate_library(MOC
    SOURCES
        explorer_activity.cpp explorer_activity.h
        library_watch.cpp library_watch.h
        my_openings.cpp my_openings.h
    USES core/activities core/library)
