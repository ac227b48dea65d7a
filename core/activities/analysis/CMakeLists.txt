classmate_library(MOC
    SOURCES
        analysis_board.cpp analysis_board.h
        free_analysis.cpp free_analysis.h
        line_reasons.cpp line_reasons.h
        line_words.cpp line_words.h
        live_lines.cpp live_lines.h
    USES core/activities/games)
