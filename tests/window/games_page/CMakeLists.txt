classmate_tests(CASES exports library notes review SOURCES games_rig.h USES tests/window/rig)
