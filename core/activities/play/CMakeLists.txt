classmate_library(MOC
    SOURCES
        candidate_scores.cpp candidate_scores.h
        coach_notices.cpp coach_notices.h
        coach_questions.cpp coach_questions.h
        computer_player.cpp computer_player.h
        firsts.cpp firsts.h
        game_timer.cpp game_timer.h
        play_activity.cpp play_activity.h
        play_coach.cpp play_coach.h
        play_notices.cpp play_notices.h
        play_record.cpp play_record.h
        played_game.cpp played_game.h
        taken_back.cpp
    USES core/activities core/library core/repertoire core/starters core/uci)
