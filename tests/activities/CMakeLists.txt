classmate_tests(CASES crash play_record worker USES core/activities)

classmate_program(endless-player SOURCES endless_player.cpp USES core/activities)
set_target_properties(endless-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_dependencies(test-activities endless-player)
