classmate_library(
    SOURCES
        collecting.cpp collecting.h
        envelope.cpp envelope.h
        homework.cpp homework.h
        homework_book.cpp homework_book.h
        homework_file.cpp homework_file.h
        homework_progress.cpp homework_progress.h
        lesson_tasks.cpp lesson_tasks.h
        result_file.cpp result_file.h
        satchel.cpp satchel.h
        shared_rows.cpp shared_rows.h
    USES core/progress)
