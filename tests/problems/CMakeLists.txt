classmate_tests(CASES reading solution_files solve_program USES core/problems)
add_dependencies(test-problems classmate-solve)
