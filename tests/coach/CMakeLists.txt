classmate_tests(CASES assessment claims coach hints review USES core/formats)
