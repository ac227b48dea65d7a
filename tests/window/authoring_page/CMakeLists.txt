classmate_tests(CASES lesson_editor USES tests/window/rig)
