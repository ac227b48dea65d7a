classmate_tests(CASES attacks legal_moves outcome position refusal score setup)
