classmate_tests(CASES autosave database file_names settings USES core/storage)
