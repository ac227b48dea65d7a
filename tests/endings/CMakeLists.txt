classmate_tests(CASES search store syzygy tables USES core/engine)
