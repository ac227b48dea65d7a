classmate_tests(CASES autosave settings USES core/storage)
