classmate_library(
    SOURCES
        chess.cpp chess.h
        main.cpp
        properties.cpp properties.h
        samples.cpp samples.h
        suite.h
    USES core/notation
    LINKS Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(tests_support PRIVATE CLASSMATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
