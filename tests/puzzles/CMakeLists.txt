classmate_tests(CASES built_in finder imported puzzle_reader rating tagging USES app/devtools/puzzles core/progress)
