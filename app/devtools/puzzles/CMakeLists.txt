classmate_library(HOT
    SOURCES
        collection.cpp collection.h
        devices.cpp
        difficulty.cpp
        examiner.cpp examiner.h
        finder.cpp finder.h
        first_sight.cpp first_sight.h
        game_search.cpp game_search.h
        hunts.cpp hunts.h
        mate_patterns.cpp
        rating_model.cpp rating_model.h
        scout.cpp scout.h
        starts.cpp starts.h
        themes.cpp themes.h
        trees.cpp trees.h
    USES core/engine core/files core/human core/puzzles core/solver)

classmate_program(classmate-puzzles SOURCES main.cpp USES app/devtools/puzzles LINKS CLI11::CLI11)
