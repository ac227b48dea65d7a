classmate_library(
    SOURCES
        board_reader.cpp
        built_in.cpp built_in.h
        collect_drill.cpp
        condition_referee.cpp
        conditions.cpp
        course.cpp course.h
        course_reader.cpp course_reader.h
        demo_reader.cpp
        drill.cpp drill.h
        ending_referees.cpp
        exact_referee.cpp
        exercise_reader.cpp
        fields.cpp fields.h
        goal.h
        goal_reader.cpp exercise_reader.h
        guess_drill.cpp
        hints.cpp hints.h
        kingless.cpp kingless.h
        lesson_writer.cpp lesson_writer.h
        mate_referee.cpp
        move_drill.cpp
        notation_referee.cpp
        outline_reader.cpp outline_reader.h
        own_lessons.cpp own_lessons.h
        quiz_drills.cpp drills.h
        race_drill.cpp
        race_search.cpp race_search.h
        referee.h
        rulings.cpp rulings.h
        solution.cpp solution.h
        sprint_drill.cpp
        stage_test.cpp stage_test.h
        standing.cpp standing.h
        study_reader.cpp study_reader.h
        table_play.cpp table_play.h
        tour.cpp tour.h
        win_referee.cpp
    USES core/files core/formats core/skills core/solver core/wording)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB lessons CONFIGURE_DEPENDS "${resources}/course/*.lessons")
qt_add_resources(core_course course PREFIX / BASE "${resources}" FILES ${lessons})
