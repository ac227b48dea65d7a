classmate_tests(CASES exchange USES core/tactics)
