classmate_library(MOC
    SOURCES
        candidate_list.cpp candidate_list.h
        choice_row.cpp choice_row.h
        info_card.cpp info_card.h
        learner_button.cpp learner_button.h
        move_entry.cpp move_entry.h
        move_flow.cpp move_flow.h
        move_rows.cpp move_rows.h
        move_tree.cpp move_tree.h
        narrator.cpp narrator.h
        new_game_form.cpp new_game_form.h
        notice_card.cpp notice_card.h
        opening_picker.cpp opening_picker.h
        painted_rows.cpp painted_rows.h
        player_bar.cpp player_bar.h
        player_picker.cpp player_picker.h
        rail.cpp rail.h
        sounds.cpp sounds.h
        speak_button.cpp speak_button.h
        speaker.cpp speaker.h
        start_picker.cpp start_picker.h
    USES core/activities/openings core/activities/play core/classroom ui/access ui/theme
    LINKS Qt6::Multimedia)
target_link_libraries(ui_panels PRIVATE Qt6::TextToSpeech)
