classmate_library(MOC
    SOURCES
        line_options.cpp line_options.h
        line_rows.cpp line_rows.h
        lines_card.cpp lines_card.h
        position_card.cpp position_card.h
        tab_card.cpp tab_card.h
    USES ui/editor ui/pages)
