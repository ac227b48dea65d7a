classmate_tests(CASES search USES core/engine)
