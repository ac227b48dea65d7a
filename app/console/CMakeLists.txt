classmate_library(
    SOURCES
        console.cpp console.h
        encoding_option.h
        typed_lines.cpp typed_lines.h
    USES core/files core/formats
    LINKS CLI11::CLI11)
