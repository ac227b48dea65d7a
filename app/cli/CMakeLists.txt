classmate_program(classmate-cli
    SOURCES
        commands.h
        console.cpp console.h
        fen_option.cpp fen_option.h
        main.cpp
        perft_command.cpp
        status_command.cpp
        why_command.cpp
    USES core/wording
    LINKS CLI11::CLI11)
