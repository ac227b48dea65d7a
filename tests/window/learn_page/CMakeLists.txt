classmate_tests(CASES first_start lessons whole_course SOURCES learn_rig.cpp learn_rig.h USES tests/window/rig)
