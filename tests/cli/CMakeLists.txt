classmate_tests(CASES bench_command ending_command game_commands parallel playing_commands puzzles_command rules_commands)
add_dependencies(test-cli classmate-cli classmate-engine classmate-solve)
