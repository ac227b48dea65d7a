classmate_tests(CASES roster USES tests/window/rig)
