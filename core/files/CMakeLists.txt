classmate_library(
    SOURCES
        cache_folder.h
        file_names.cpp file_names.h
        whole_file.cpp whole_file.h
    USES core/text)
