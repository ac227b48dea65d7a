classmate_tests(CASES game_commands playing_commands rules_commands)
add_dependencies(test-cli classmate-cli)
