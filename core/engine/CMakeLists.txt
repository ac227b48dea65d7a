classmate_library(HOT
    SOURCES
        budget.cpp budget.h
        corrections.cpp corrections.h
        deepening.cpp deepening.h
        endings.cpp endings.h
        engine.cpp engine.h
        evaluation.cpp evaluation.h
        extensions.cpp
        hash_table.cpp hash_table.h
        input_family.h
        kernels.cpp kernels.h
        move_picker.cpp move_picker.h
        move_statistics.cpp move_statistics.h
        network.cpp network.h
        node.cpp
        path.cpp path.h
        pruning.cpp
        quiescence.cpp
        relations.cpp relations.h
        report.h
        search.cpp search.h
        search_limits.h
        table_search.cpp table_search.h
        tally.h
    USES core/endings core/tactics
    LINKS Threads::Threads)
classmate_embed(core_engine classmate::engine networkFile resources/engine/network.bin)
