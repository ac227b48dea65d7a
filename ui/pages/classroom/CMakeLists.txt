classmate_library(MOC
    SOURCES
        cell_painter.cpp cell_painter.h
        class_overview.cpp class_overview.h
        class_page.cpp class_page.h
        class_report.cpp class_report.h
        column_plan.cpp column_plan.h
        faces.cpp faces.h
        learner_view.cpp learner_view.h
        mistakes_card.cpp mistakes_card.h
        mistakes_view.cpp mistakes_view.h
        standings_table.cpp standings_table.h
        table_card.cpp table_card.h
        tally_card.cpp tally_card.h
        teach_card.cpp teach_card.h
    USES
        ui/pages
        ui/pages/authoring
        ui/pages/homework
        ui/pages/progress
        ui/pages/roster
)
