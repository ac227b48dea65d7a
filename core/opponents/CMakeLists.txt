classmate_library(HOT
    SOURCES
        classic.cpp classic.h
        classic_evaluation.cpp classic_evaluation.h
        classic_search.cpp classic_search.h
        dice.h
        duel.cpp duel.h
        full_strength.cpp full_strength.h
        greedy.cpp greedy.h
        level_advice.cpp level_advice.h
        levels.h
        manners.cpp manners.h
        match.cpp match.h
        match_score.cpp match_score.h
        odds.cpp odds.h
        openings.cpp openings.h
        opponent.cpp opponent.h
        opponent_spec.cpp opponent_spec.h
        random_mover.h
        rated_player.cpp rated_player.h
        temperament.cpp temperament.h
    USES core/human)
