classmate_library(
    SOURCES
        chest_language.h
        chest_reader.cpp chest_reader.h
        epd.cpp epd.h
        problem_list.cpp problem_list.h
        problem_words.cpp problem_words.h
        solution_book.cpp solution_book.h
        solution_files.cpp solution_files.h
        stated_position.cpp stated_position.h
    USES core/formats core/solver)
