classmate_library(HOT
    SOURCES
        generator.cpp generator.h
        mate_table.cpp mate_table.h
        men.h
        symmetry.h
        syzygy.cpp syzygy.h
        table_store.cpp table_store.h
        tables.cpp tables.h
    USES core/rules
    LINKS "${FATHOM_LIBRARY}" Threads::Threads ZLIB::ZLIB)
target_include_directories(core_endings SYSTEM PRIVATE "${FATHOM_INCLUDE_DIR}")
