classmate_library(MOC
    SOURCES
        import_card.cpp import_card.h
        puzzle_bars.cpp puzzle_bars.h
        puzzles_page.cpp puzzles_page.h
        set_card.cpp set_card.h
        side_card.cpp side_card.h
        source_rows.cpp source_rows.h
        worksheet.cpp worksheet.h
        worksheet_card.cpp worksheet_card.h
    USES ui/pages)
