classmate_library(
    SOURCES
        starters.cpp starters.h
    USES core/game core/text)

set(resources "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(core_starters starters PREFIX / BASE "${resources}"
                 FILES "${resources}/repertoires/white.txt" "${resources}/repertoires/black.txt")
