classmate_library(
    SOURCES
        homework_desk.h
        homework_draft.h
        homework_guide.h
        homework_inbox.h
        homework_message.h
        my_homework.h
        result_collector.cpp result_collector.h
    USES core/activities/learn core/activities/play core/activities/puzzles core/classroom core/homework)
