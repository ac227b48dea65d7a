classmate_library(MOC
    SOURCES
        appearance.h
        autosave.cpp autosave.h
        database.cpp database.h
        database_file.cpp database_file.h
        game_file.cpp game_file.h
        game_setup.cpp game_setup.h
        preferences.h
        profile_tag.h
        reviewed_game.h
        schema.cpp schema.h
        settings.cpp settings.h
    USES core/formats core/opponents
    LINKS Qt6::Sql)
