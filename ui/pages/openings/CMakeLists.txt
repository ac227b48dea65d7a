classmate_library(MOC
    SOURCES
        drill_view.cpp drill_view.h
        finding_cards.cpp finding_cards.h
        finding_rows.cpp finding_rows.h
        lines_view.cpp lines_view.h
        openings_page.cpp openings_page.h
        repertoire_menu.cpp repertoire_menu.h
        tree_card.cpp tree_card.h
    USES ui/pages/explorer ui/pages/games)
