classmate_library(MOC
    SOURCES
        accessible_board.cpp accessible_board.h
        accessible_square.cpp accessible_square.h
        board_geometry.cpp board_geometry.h
        board_painter.cpp board_painter.h
        board_scene.h
        board_widget.cpp board_widget.h board_widget_keys.cpp
        board_words.cpp board_words.h
        mark_painter.cpp mark_painter.h
        piece_motion.cpp piece_motion.h
        promotion_chooser.cpp promotion_chooser.h
        safety_marks.cpp safety_marks.h
        sketch.cpp sketch.h
    USES core/wording ui/access ui/theme)
