classmate_library(
    SOURCES
        chest_language.h
        chest_reader.cpp chest_reader.h
        epd.cpp epd.h
        input_lines.cpp input_lines.h
        stated_position.cpp stated_position.h
    USES core/formats core/solver)
