classmate_tests(CASES presenting USES tests/window/rig)
