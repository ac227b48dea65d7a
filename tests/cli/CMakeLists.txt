classmate_tests(CASES rules_commands)
add_dependencies(test-cli classmate-cli)
