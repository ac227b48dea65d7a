classmate_tests(CASES overview USES tests/session/rig tests/window/rig)
