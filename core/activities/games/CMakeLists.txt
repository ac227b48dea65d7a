classmate_library(MOC
    SOURCES
        background_review.cpp background_review.h
        game_analysis.cpp game_analysis.h
        game_correction.cpp game_correction.h
        game_details.cpp game_details.h
        game_editor.cpp game_editor.h
        game_exports.cpp game_exports.h
        import_queue.cpp import_queue.h
        library_activity.cpp library_activity.h
        move_notices.cpp move_notices.h
        move_replacement.cpp move_replacement.h
        outside_review.cpp outside_review.h
        player_names.cpp player_names.h
        ready_comments.cpp ready_comments.h
        retries.cpp retries.h
        review_activity.cpp review_activity.h
        review_backlog.cpp review_backlog.h
        review_notices.cpp review_notices.h
        reviewed_sides.cpp reviewed_sides.h
        scoresheet.cpp scoresheet.h
    USES core/activities core/annotation core/library)
