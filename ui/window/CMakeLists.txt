classmate_library(MOC
    SOURCES main_window.cpp main_window.h
    USES
        core/progress
        ui/pages
        ui/pages/games
        ui/pages/learn
        ui/pages/solve
)
