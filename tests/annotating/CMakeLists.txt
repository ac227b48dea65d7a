classmate_tests(CASES details notes scoresheet study SOURCES editing_rig.h USES tests/activities/rig)
