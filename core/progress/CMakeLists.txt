classmate_library(MOC
    SOURCES
        chances.cpp chances.h
        imported_puzzles.cpp imported_puzzles.h
        learner_record.cpp learner_record.h
        mastery.cpp mastery.h
        mistakes.cpp mistakes.h
        own_names.cpp own_names.h
        placement.cpp placement.h
        practice_time.cpp practice_time.h
        profiles.cpp profiles.h
        progress_store.cpp progress_store.h
        progress_story.cpp progress_story.h
        progress_tables.cpp progress_tables.h
        puzzle_picker.cpp puzzle_picker.h
        puzzle_training.cpp puzzle_training.h
        puzzle_tries.cpp puzzle_tries.h
        reviewed_game.cpp reviewed_game.h
        schooling.cpp schooling.h
        stored_puzzle.cpp stored_puzzle.h
        summary.cpp summary.h
        usual_faults.cpp usual_faults.h
        weaknesses.cpp weaknesses.h
    USES core/course core/openings core/puzzles core/skills core/storage core/wording)
