classmate_library(
    SOURCES
        ending_files.cpp ending_files.h
        file_names.cpp file_names.h
        whole_file.cpp whole_file.h
    USES core/endings core/text)
