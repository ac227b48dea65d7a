classmate_tests(CASES assessment claims coach hints key_moments review USES core/formats)
