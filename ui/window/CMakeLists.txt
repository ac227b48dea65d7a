classmate_library(MOC
    SOURCES
        main_window.cpp main_window.h
        page_stack.cpp page_stack.h
        trouble_strip.cpp trouble_strip.h
        window_keeper.cpp window_keeper.h
    USES
        ui/pages
        ui/pages/classroom
        ui/pages/games
        ui/pages/learn
        ui/pages/openings
        ui/pages/solve
        ui/pages/presenting
        ui/pages/progress
        ui/pages/puzzles
        ui/pages/roster
        ui/pages/today
)
