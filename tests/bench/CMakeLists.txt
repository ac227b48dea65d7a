classmate_program(classmate-bench
    SOURCES
        benchmarks.h
        main.cpp
        measuring.cpp measuring.h
        motifs_bench.cpp
        perft_bench.cpp
        replay_bench.cpp
    USES tests/support)
set_target_properties(classmate-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
