add_subdirectory(start_up)

classmate_program(classmate-bench
    SOURCES
        benchmarks.h
        class_bench.cpp
        course_bench.cpp
        endings_bench.cpp
        explorer_bench.cpp
        human_bench.cpp
        ideas_bench.cpp
        judged_games.cpp judged_games.h
        levels_bench.cpp
        library_bench.cpp
        limits_bench.cpp
        main.cpp
        measuring.cpp measuring.h
        motifs_bench.cpp
        perft_bench.cpp
        popeye.cpp popeye.h
        puzzles_bench.cpp
        readers.cpp readers.h
        replay_bench.cpp
        review_bench.cpp
        solver_bench.cpp
        start_up_bench.cpp
        strength_bench.cpp
        timed_application.h
        today_bench.cpp
        truth_bench.cpp
        weaknesses_bench.cpp
        window_bench.cpp
    USES app/devtools/human app/devtools/puzzles core/solver core/starters core/uci tests/session/rig tests/today/simulation tests/window/rig)
set_target_properties(classmate-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_dependencies(classmate-bench bare-window classmate start-up-probe)
