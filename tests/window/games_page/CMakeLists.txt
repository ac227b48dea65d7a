classmate_tests(CASES annotating club_games exports library my_games notes review SOURCES games_rig.h USES tests/window/rig)
