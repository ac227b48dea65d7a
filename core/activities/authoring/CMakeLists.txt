classmate_library(MOC
    SOURCES
        editor_notices.cpp editor_notices.h
        exercise_checks.cpp exercise_checks.h
        exercise_draft.cpp exercise_draft.h
        goal_choices.cpp goal_choices.h
        lesson_document.cpp lesson_document.h
        lesson_editor.cpp lesson_editor.h
        lesson_shelf.cpp lesson_shelf.h
        printed_exercise.cpp printed_exercise.h
    USES core/activities/learn core/files)
