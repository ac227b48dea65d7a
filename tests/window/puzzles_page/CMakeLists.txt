classmate_tests(CASES progress puzzles training SOURCES puzzle_rig.h USES tests/activities/rig tests/window/rig)
