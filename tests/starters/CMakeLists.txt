classmate_tests(CASES starters USES core/starters)
