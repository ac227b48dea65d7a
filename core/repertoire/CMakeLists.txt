classmate_library(MOC
    SOURCES
        departure.cpp departure.h
        drill_line.cpp drill_line.h
        gaps.cpp gaps.h
        replies.cpp replies.h
        repertoire.cpp repertoire.h
        repertoire_file.cpp repertoire_file.h
        repertoires.cpp repertoires.h
        schedule.cpp schedule.h
        usual_lines.cpp usual_lines.h
    USES core/coach core/progress)
