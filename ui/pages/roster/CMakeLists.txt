classmate_library(MOC
    SOURCES
        learner_grid.cpp learner_grid.h
        members_card.cpp members_card.h
        newcomers_card.cpp newcomers_card.h
        reception_page.cpp reception_page.h
        roster_view.cpp roster_view.h
    USES ui/pages)
