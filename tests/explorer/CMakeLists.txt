classmate_tests(CASES cards exploring USES tests/session/rig ui/pages/explorer)
