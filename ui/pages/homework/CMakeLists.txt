classmate_library(MOC
    SOURCES
        homework_form.cpp homework_form.h
        homework_parts.cpp homework_parts.h
        homework_view.cpp homework_view.h
        my_homework_card.cpp my_homework_card.h
        pupil_rows.cpp pupil_rows.h
        result_rows.cpp result_rows.h
        results_card.cpp results_card.h
        task_line.cpp task_line.h
        task_rows.cpp task_rows.h
        who_card.cpp who_card.h
    USES ui/pages)
