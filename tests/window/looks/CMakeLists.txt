classmate_tests(
    CASES appearance colors tour
    SOURCES
        painted_text.cpp painted_text.h
        sight.cpp sight.h
        text_faults.cpp text_faults.h
        tour.cpp tour.h
    USES tests/window/rig)
