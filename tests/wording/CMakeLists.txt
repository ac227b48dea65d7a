classmate_tests(CASES events refusals tactics)
