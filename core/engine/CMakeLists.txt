classmate_library(HOT
    SOURCES
        budget.cpp budget.h
        corrections.cpp corrections.h
        deepening.cpp deepening.h
        endings.cpp endings.h
        engine.cpp engine.h
        evaluation.cpp evaluation.h
        hash_table.cpp hash_table.h
        kernels.cpp kernels.h
        lone_pawn.cpp lone_pawn.h
        move_picker.cpp move_picker.h
        move_statistics.cpp move_statistics.h
        network.cpp network.h
        network_file.h
        node.cpp
        path.cpp path.h
        pruning.cpp
        quiescence.cpp
        report.h
        search.cpp search.h
        search_limits.h
        tally.h
    USES core/rules core/tactics
    LINKS Threads::Threads)

set(weights "${PROJECT_SOURCE_DIR}/resources/engine/network.bin")
set(embedder "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/generated/network_file.cpp")
add_custom_command(
    OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${weights}" "-DOUTPUT=${embedded}" -DNAMESPACE=classmate::engine
            -DFUNCTION=networkFile -P "${embedder}"
    DEPENDS "${weights}" "${embedder}"
    COMMENT "Embedding the network's weights"
    VERBATIM)
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(core_engine PRIVATE "${embedded}")
