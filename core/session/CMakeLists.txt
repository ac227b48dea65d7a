classmate_library(MOC
    SOURCES
        data_keeper.cpp data_keeper.h
        guidance.cpp guidance.h
        on_show.cpp on_show.h
        profile_keeper.cpp profile_keeper.h
        router.cpp router.h
        session.cpp session.h
        sitting.cpp sitting.h
        wiring.cpp wiring.h
    USES
        core/activities/analysis
        core/activities/authoring
        core/activities/classroom
        core/activities/explorer
        core/activities/games
        core/activities/homework
        core/activities/learn
        core/activities/openings
        core/activities/play
        core/activities/presenting
        core/activities/puzzles
        core/activities/roster
        core/activities/solving
        core/activities/today
        core/backup)
