classmate_library(MOC
    SOURCES
        engine_verdict.cpp engine_verdict.h
        game_slides.cpp
        lesson_slides.cpp
        presenter.cpp presenter.h
        puzzle_slides.cpp
        sequence.cpp sequence.h
        slide.cpp slide.h
        slides.h
    USES core/activities core/activities/games core/activities/puzzles core/course)
