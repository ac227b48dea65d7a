classmate_library(
    SOURCES
        game_targets.cpp
        homework_targets.cpp
        lesson_target.cpp
        notation_targets.cpp
        problem_targets.cpp
        properties.cpp properties.h
        puzzle_target.cpp
        roster_target.cpp
        storage_targets.cpp
        targets.h
        uci_target.cpp
    USES core/backup core/classroom core/course core/homework core/problems core/puzzles core/uci)

classmate_tests(CASES seeds USES tests/fuzz)

if(CLASSMATE_SANITIZE MATCHES "fuzzer")
    classmate_program(classmate-fuzz SOURCES main.cpp USES tests/fuzz)
    target_link_options(classmate-fuzz PRIVATE -fsanitize=fuzzer)
endif()
