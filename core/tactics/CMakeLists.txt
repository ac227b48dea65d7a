classmate_library(HOT
    SOURCES
        control.cpp control.h
        defender_motifs.cpp
        detectors.h
        exchange.cpp exchange.h
        ideas.cpp ideas.h
        line_motifs.cpp
        line_outcome.cpp line_outcome.h
        mate_motifs.cpp
        motif.cpp motif.h
        pin_motifs.cpp
        settling.cpp settling.h
        tactic.cpp tactic.h
        target_motifs.cpp
        winning_line.cpp winning_line.h
    USES core/rules)
