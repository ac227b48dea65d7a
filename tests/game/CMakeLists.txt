classmate_tests(CASES clock game USES core/game)
