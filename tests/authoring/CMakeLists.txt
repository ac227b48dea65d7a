classmate_tests(CASES editing shelf SOURCES authoring_rig.h USES tests/session/rig)
