classmate_tests(CASES class_csv class_table visiting USES tests/session/rig)
