classmate_program(classmate-bench
    SOURCES
        benchmarks.h
        human_bench.cpp
        levels_bench.cpp
        library_bench.cpp
        main.cpp
        measuring.cpp measuring.h
        motifs_bench.cpp
        perft_bench.cpp
        popeye.cpp popeye.h
        replay_bench.cpp
        review_bench.cpp
        solver_bench.cpp
        strength_bench.cpp
        window_bench.cpp
    USES app/devtools/human core/solver core/uci tests/window/rig)
add_dependencies(classmate-bench classmate-solve)
set_target_properties(classmate-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
