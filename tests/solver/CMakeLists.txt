add_subdirectory(reference)
classmate_tests(CASES agreement help_bounds known_problems proof_table solution USES tests/solver/reference)
