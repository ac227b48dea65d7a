classmate_library(
    SOURCES
        chess.cpp chess.h
        endings.cpp endings.h
        main.cpp
        marks.cpp marks.h
        programs.cpp programs.h
        properties.cpp properties.h
        samples.cpp samples.h
        suite.h
    USES core/files
    LINKS Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(tests_support PRIVATE CLASSMATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 CLASSMATE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# The benchmarks have a main of their own.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
