classmate_library(
    SOURCES
        castling_refusals.cpp castling_refusals.h
        endings.cpp endings.h
        events.cpp events.h
        explanation.h
        gains.cpp gains.h
        ideas.cpp ideas.h
        king_squares.cpp king_squares.h
        language.cpp language.h
        marks.h
        motif_sentences.cpp motif_sentences.h
        motifs.cpp motifs.h
        move_errors.cpp move_errors.h
        opponents.cpp opponents.h
        position_errors.cpp position_errors.h
        refusals.cpp refusals.h
        scores.cpp scores.h
        stuck_pieces.cpp stuck_pieces.h
        words.cpp words.h
    USES core/notation core/tactics core/opponents
    LINKS Qt6::Core)

qt_add_translations(core_wording
    TS_FILES "${PROJECT_SOURCE_DIR}/translations/classmate_en.ts"
    SOURCES "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/ui"
    LRELEASE_OPTIONS -silent)
