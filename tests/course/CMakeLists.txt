classmate_tests(CASES built_in endings exact goals reading study writing SOURCES lesson_text.cpp lesson_text.h USES core/course core/files)
add_dependencies(test-course classmate-cli)
