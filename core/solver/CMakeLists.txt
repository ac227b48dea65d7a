classmate_library(HOT
    SOURCES
        blockers.cpp blockers.h
        crew.cpp crew.h
        errands.cpp errands.h
        finales.cpp finales.h
        forced_search.cpp
        help_search.cpp
        job.h
        king_net.h
        last_compulsion.cpp
        last_move.cpp last_move.h
        mate_planner.cpp mate_planner.h
        move_order.cpp move_order.h
        planned_search.cpp
        posts.cpp posts.h
        proof_table.cpp proof_table.h
        prospects.cpp prospects.h
        reach.h
        round.cpp round.h
        search.cpp search.h
        solution.cpp solution.h
        solver.cpp solver.h
        standstill.cpp standstill.h
        travel.cpp travel.h
    USES core/endings
    LINKS Threads::Threads)
