classmate_library(MOC
    SOURCES
        class_overview.cpp class_overview.h
        class_page.cpp class_page.h
    USES
        ui/pages
        ui/pages/progress
        ui/pages/roster
)
