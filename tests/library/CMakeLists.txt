classmate_tests(CASES import language own_games positions search SOURCES library_rig.h USES core/library)
