classmate_library(HOT
    SOURCES
        game_id.h
        packed_games.cpp packed_games.h
        position_search.cpp position_search.h
        result_counts.h
    USES core/notation)
