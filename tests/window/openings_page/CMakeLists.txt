classmate_tests(CASES repertoire USES tests/window/rig)
