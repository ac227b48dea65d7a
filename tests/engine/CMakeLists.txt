classmate_tests(CASES endings evaluation hash_table limits mate_tables search USES core/engine)
