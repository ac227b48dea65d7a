classmate_tests(CASES free_analysis lines outside_engines SOURCES analysis_rig.h USES tests/session/rig)
target_compile_definitions(test-analysis PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
add_dependencies(test-analysis mock-engine)
