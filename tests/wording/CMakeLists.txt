classmate_tests(CASES events openings refusals tactics)
