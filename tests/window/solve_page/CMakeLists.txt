classmate_tests(CASES solving USES tests/window/rig)
