classmate_program(classmate-cli
    SOURCES
        analyse_command.cpp
        bench_command.cpp
        class_command.cpp
        coach_command.cpp
        commands.h
        ending_command.cpp
        entrants.cpp entrants.h
        explain_command.cpp
        format_commands.cpp
        game_file.cpp game_file.h
        lessons_command.cpp
        library_commands.cpp
        main.cpp
        match_command.cpp
        play_command.cpp
        puzzles_command.cpp
        repertoire_command.cpp
        report_command.cpp
        review_command.cpp
        rules_commands.cpp
        stored_data.cpp stored_data.h
        terminal_game.cpp terminal_game.h
    USES app/engine core/annotation core/session
    LINKS CLI11::CLI11)
