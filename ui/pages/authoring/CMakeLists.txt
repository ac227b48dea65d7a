classmate_library(MOC
    SOURCES
        answers_card.cpp answers_card.h
        editor_view.cpp editor_view.h
        exercise_bar.cpp exercise_bar.h
        lesson_sheet.cpp lesson_sheet.h
        lessons_view.cpp lessons_view.h
        menu_entry.h
        shelf_view.cpp shelf_view.h
        task_form.cpp task_form.h
        words_box.h
    USES ui/editor ui/pages/games ui/pages/learn ui/pages/puzzles)
