add_subdirectory(rig)
add_subdirectory(access)
add_subdirectory(games_page)
add_subdirectory(solve_page)
add_subdirectory(puzzles_page)
add_subdirectory(looks)

classmate_tests(CASES board coach game_flow info opponents saved_games start_up whole_game USES tests/window/rig)
add_dependencies(test-window classmate)
