classmate_tests(CASES analysing USES tests/window/rig)
target_compile_definitions(test-analysis_page PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
add_dependencies(test-analysis_page mock-engine)
