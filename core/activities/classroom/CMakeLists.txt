classmate_library(MOC
    SOURCES
        class_activity.cpp class_activity.h
        learner_visit.cpp learner_visit.h
        mistake_slides.cpp mistake_slides.h
    USES core/activities/presenting core/library core/standings)
