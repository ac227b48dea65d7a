classmate_library(MOC
    SOURCES
        large_words.cpp large_words.h
        present_page.cpp present_page.h
        present_stage.cpp present_stage.h
    USES ui/pages)
