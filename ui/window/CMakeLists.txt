classmate_library(MOC
    SOURCES main_window.cpp main_window.h main_window_progress.cpp window_keeper.cpp window_keeper.h
    USES
        core/progress
        ui/pages
        ui/pages/games
        ui/pages/learn
        ui/pages/solve
        ui/pages/progress
        ui/pages/puzzles
)
