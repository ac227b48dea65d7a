classmate_tests(CASES network USES app/devtools/network)
