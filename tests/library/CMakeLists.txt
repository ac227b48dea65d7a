classmate_tests(CASES import own_games search SOURCES library_rig.h USES core/library)
