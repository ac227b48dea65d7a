classmate_tests(CASES enrolment handing_in one_board roster_reading USES tests/session/rig)
