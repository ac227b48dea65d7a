classmate_library(
    SOURCES
        class_csv.cpp class_csv.h
        class_mistakes.cpp class_mistakes.h
        class_table.cpp class_table.h
        columns.cpp columns.h
        learner_standing.cpp learner_standing.h
    USES core/classroom core/homework)
