classmate_library(MOC
    SOURCES
        autosave.cpp autosave.h
        game_file.cpp game_file.h
        game_setup.cpp game_setup.h
        preferences.h
        settings.cpp settings.h
    USES core/formats core/opponents)
