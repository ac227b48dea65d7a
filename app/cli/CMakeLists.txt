classmate_program(classmate-cli
    SOURCES
        commands.h
        console.cpp console.h
        convert_command.cpp
        fen_option.cpp fen_option.h
        game_file.cpp game_file.h
        main.cpp
        perft_command.cpp
        replay_command.cpp
        status_command.cpp
        why_command.cpp
    USES core/formats core/wording
    LINKS CLI11::CLI11)
