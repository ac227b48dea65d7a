classmate_library(
    SOURCES
        analysis_store.cpp analysis_store.h
        chapter_order.cpp chapter_order.h
        copies.cpp copies.h
        folder_index.cpp folder_index.h
        game_entries.cpp game_entries.h
        game_facts.cpp game_facts.h
        game_search.cpp game_search.h
        game_store.cpp game_store.h
        importer.cpp importer.h
        library.cpp library.h
        own_games.cpp own_games.h
        own_openings.cpp own_openings.h
        position_index.cpp position_index.h
    USES core/coach core/explorer core/openings core/storage core/wording)
