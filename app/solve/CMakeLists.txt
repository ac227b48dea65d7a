classmate_program(classmate-solve
    SOURCES
        chest_moves.cpp chest_moves.h
        epd_jobs.cpp
        main.cpp
        native_jobs.cpp
        options.cpp options.h
        report.cpp report.h
        session.cpp session.h
        tree_text.cpp tree_text.h
        watch.cpp watch.h
    USES app/console core/problems
    LINKS CLI11::CLI11)
