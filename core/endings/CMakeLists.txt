classmate_library(HOT
    SOURCES
        generator.cpp generator.h
        mate_table.cpp mate_table.h
        men.h
        symmetry.h
        table_store.cpp table_store.h
        tables.cpp tables.h
    USES core/rules
    LINKS Threads::Threads ZLIB::ZLIB)
