classmate_tests(CASES classic greedy levels match)
