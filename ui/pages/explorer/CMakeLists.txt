classmate_library(MOC
    SOURCES
        explored_moves.cpp explored_moves.h
        explorer_card.cpp explorer_card.h
        my_openings_card.cpp my_openings_card.h
        opening_rows.cpp opening_rows.h
        result_rows.cpp result_rows.h
        visit_rows.cpp visit_rows.h
    USES core/activities/explorer ui/panels)
