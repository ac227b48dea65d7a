classmate_library(MOC
    SOURCES
        appearance.h
        autosave.cpp autosave.h
        collection_names.cpp collection_names.h
        data_folder.h
        database.cpp database.h
        database_file.cpp database_file.h
        file_identity.cpp file_identity.h
        file_moves.cpp file_moves.h
        file_names.cpp file_names.h
        game_file.cpp game_file.h
        game_setup.cpp game_setup.h
        merge.cpp merge.h
        migration.cpp migration.h
        move_text.cpp move_text.h
        preferences.h
        profile_tag.h
        reviewed_game.h
        row_walk.cpp row_walk.h
        salvage.cpp salvage.h
        schema.cpp schema.h
        settings.cpp settings.h
        settings_file.cpp settings_file.h
        spare_folder.cpp spare_folder.h
        sqlite_errors.cpp sqlite_errors.h
        stored.h
        tag_text.h
        trouble.h
        whole_file.cpp whole_file.h
    USES core/formats core/opponents
    LINKS Qt6::Sql)
