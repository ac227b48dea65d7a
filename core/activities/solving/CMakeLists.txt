classmate_library(MOC
    SOURCES
        solve_activity.cpp solve_activity.h
        trial.cpp trial.h
        trial_notices.cpp trial_notices.h
    USES core/activities core/problems)
