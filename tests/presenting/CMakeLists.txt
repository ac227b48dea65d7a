classmate_tests(CASES on_show presenter USES tests/session/rig)
