classmate_tests(CASES autosave database settings USES core/storage)
