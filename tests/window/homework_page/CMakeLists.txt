classmate_tests(CASES homework_flow USES tests/window/rig)
