classmate_library(MOC
    SOURCES
        accuracy_card.cpp accuracy_card.h
        backlog_strip.cpp backlog_strip.h
        chances_card.cpp chances_card.h
        chances_graph.cpp chances_graph.h
        comment_box.cpp comment_box.h
        details_card.cpp details_card.h
        export_menu.cpp export_menu.h
        filter_bar.cpp filter_bar.h
        game_rows.cpp game_rows.h
        games_page.cpp games_page.h
        kept_drawings.cpp kept_drawings.h
        library_page.cpp library_page.h
        message_strip.cpp message_strip.h
        names_card.cpp names_card.h
        moves_card.cpp moves_card.h
        notes_menu.cpp notes_menu.h
        opponent_card.cpp opponent_card.h
        review_document.cpp review_document.h
        review_header.cpp review_header.h
        review_page.cpp review_page.h
        review_words.cpp review_words.h
        score_bar.cpp score_bar.h
    USES ui/pages/analysis ui/pages/explorer)
