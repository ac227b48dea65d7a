classmate_library(MOC
    SOURCES
        greeting_banner.cpp greeting_banner.h
        plan_card.cpp plan_card.h
        plan_rows.cpp plan_rows.h
        side_cards.cpp side_cards.h
        today_page.cpp today_page.h
        week_card.cpp week_card.h
    USES ui/pages/homework)
