classmate_tests(CASES assessment claims coach hints)
