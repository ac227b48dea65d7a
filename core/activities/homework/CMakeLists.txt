classmate_library(MOC
    SOURCES
        homework_desk.cpp homework_desk.h
        homework_draft.cpp homework_draft.h
        homework_guide.cpp homework_guide.h
        homework_inbox.cpp homework_inbox.h
        homework_message.h
        my_homework.cpp my_homework.h
        result_collector.cpp result_collector.h
    USES core/activities/learn core/activities/play core/activities/puzzles core/classroom core/homework)
