classmate_library(
    SOURCES
        castling_refusals.cpp castling_refusals.h
        comments.cpp comments.h
        endings.cpp endings.h
        events.cpp events.h
        explanation.h
        faults.cpp faults.h
        gains.cpp gains.h
        hints.cpp hints.h
        ideas.cpp ideas.h
        king_squares.cpp king_squares.h
        language.cpp language.h
        marks.h
        motif_sentences.cpp motif_sentences.h
        motifs.cpp motifs.h
        move_errors.cpp move_errors.h
        move_names.cpp move_names.h
        opening_table.cpp
        openings.cpp openings.h
        opponents.cpp opponents.h
        per_motif.h
        position_errors.cpp position_errors.h
        proofs.cpp proofs.h
        refusals.cpp refusals.h
        remarks.cpp remarks.h
        scores.cpp scores.h
        stuck_pieces.cpp stuck_pieces.h
        topic.h
        topics.cpp topics.h
        travel_refusals.cpp travel_refusals.h
        words.cpp words.h
    USES core/coach core/notation core/tactics core/opponents
    LINKS Qt6::Core)

classmate_embed_translations(core_wording)
