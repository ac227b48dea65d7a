classmate_library(HOT
    SOURCES
        classic.cpp classic.h
        classic_evaluation.cpp classic_evaluation.h
        dice.h
        full_strength.cpp full_strength.h
        greedy.cpp greedy.h
        levels.h
        opponent.cpp opponent.h
        opponent_spec.cpp opponent_spec.h
        rated_player.cpp rated_player.h
    USES core/engine)
