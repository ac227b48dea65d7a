classmate_tests(CASES class_week doing files identity SOURCES homework_rig.cpp homework_rig.h USES tests/activities/rig)
