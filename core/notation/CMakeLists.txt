classmate_library(HOT
    SOURCES
        fen.cpp fen.h
        move_lists.cpp move_lists.h
        move_reading.cpp move_reading.h
        move_writing.cpp move_writing.h
        piece_letters.h
        written_move.cpp written_move.h
    USES core/rules)
