classmate_tests(CASES model USES app/devtools/human)
