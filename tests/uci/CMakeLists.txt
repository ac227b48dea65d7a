classmate_program(mock-engine SOURCES mock_engine.cpp)
set_target_properties(mock-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

classmate_tests(CASES external_engine server text USES core/uci)
target_compile_definitions(test-uci PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
add_dependencies(test-uci mock-engine)
