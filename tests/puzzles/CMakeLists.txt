classmate_tests(CASES backup built_in finder imported mistakes profiles puzzle_reader rating
                SOURCES learner.h USES app/devtools/puzzles core/progress)
