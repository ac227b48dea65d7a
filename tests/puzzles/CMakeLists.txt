classmate_tests(CASES backup built_in finder imported mistakes profiles puzzle_reader rating sudden_end
                SOURCES learner.h USES app/devtools/puzzles core/progress)

classmate_program(endless-learner SOURCES endless_learner.cpp USES core/progress)
set_target_properties(endless-learner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_dependencies(test-puzzles endless-learner)
