classmate_library(MOC
    SOURCES main_window.cpp main_window.h main_window_progress.cpp
    USES
        core/progress
        ui/pages
        ui/pages/games
        ui/pages/learn
        ui/pages/solve
        ui/pages/progress
        ui/pages/puzzles
)
