classmate_tests(CASES endings evaluation hash_table limits search USES core/engine)
