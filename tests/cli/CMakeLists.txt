classmate_tests(CASES bench_command game_commands playing_commands rules_commands)
add_dependencies(test-cli classmate-cli)
