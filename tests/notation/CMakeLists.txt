classmate_tests(CASES fen moves)
