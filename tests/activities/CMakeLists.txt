add_subdirectory(rig)

classmate_tests(CASES guessing lessons move_input path play_record played_game puzzles reviewing solving sparring training turns whole_course whole_session worker
                USES tests/activities/rig)
