classmate_library(MOC
    SOURCES
        placement_series.cpp placement_series.h
        puzzle_activity.cpp puzzle_activity.h
        puzzle_desk.cpp puzzle_desk.h
        puzzle_importer.cpp puzzle_importer.h
        puzzle_practice.cpp puzzle_practice.h
        puzzle_round.cpp puzzle_round.h
        puzzle_run.cpp puzzle_run.h
        puzzle_series.cpp puzzle_series.h
        puzzle_task.cpp puzzle_task.h
        puzzle_words.cpp puzzle_words.h
        repeated_set.cpp repeated_set.h
        worksheet_writer.cpp worksheet_writer.h
    USES core/activities core/progress)
