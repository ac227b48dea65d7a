classmate_tests(CASES play_record worker USES core/activities)
