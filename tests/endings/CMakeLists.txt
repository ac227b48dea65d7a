classmate_tests(CASES three_men USES core/engine)
