classmate_library(
    SOURCES
        analyst.cpp analyst.h
        command_text.cpp command_text.h
        engine_option.cpp engine_option.h
        engine_process.cpp engine_process.h
        external_engine.cpp external_engine.h
        info_text.cpp info_text.h
        mate_search.cpp mate_search.h
        server.cpp server.h
        server_options.cpp server_options.h
        tokens.cpp tokens.h
    USES core/files core/players core/solver)
