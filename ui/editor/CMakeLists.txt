classmate_library(MOC
    SOURCES
        editor_board.cpp editor_board.h
        position_editor.cpp position_editor.h
        position_form.cpp position_form.h
        position_prompt.cpp position_prompt.h
        spare_piece.cpp spare_piece.h
    USES core/problems ui/pages)
