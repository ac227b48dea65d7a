classmate_library(MOC
    SOURCES
        drill_notices.cpp drill_notices.h
        opening_drill.cpp opening_drill.h
        opening_notices.cpp opening_notices.h
        openings_activity.cpp openings_activity.h
        own_openings.cpp own_openings.h
        repertoire_check.cpp repertoire_check.h
        repertoire_editor.cpp repertoire_editor.h
        repertoire_exchange.cpp repertoire_exchange.h
        soundness.cpp soundness.h
    USES core/activities core/library core/repertoire core/starters)
