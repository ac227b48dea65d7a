classmate_library(
    SOURCES
        answers.cpp answers.h
        candidates.cpp candidates.h
        comments.cpp comments.h
        contrasts.cpp contrasts.h
        endings.cpp endings.h
        events.cpp events.h
        faults.cpp faults.h
        gains.cpp gains.h
        hints.cpp hints.h
        idea_sentences.cpp idea_sentences.h
        ideas.cpp ideas.h
        motif_sentences.cpp motif_sentences.h
        motifs.cpp motifs.h
        move_words.cpp move_words.h
        per_motif.h
        phrases.cpp phrases.h
        proofs.cpp proofs.h
        remarks.cpp remarks.h
        steps.cpp steps.h
        stuck_pieces.cpp stuck_pieces.h
        topic.h
        topics.cpp topics.h
        upshots.cpp upshots.h
    USES core/coach core/text)
