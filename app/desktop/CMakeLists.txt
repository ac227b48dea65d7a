classmate_library(MOC
    SOURCES
        arguments.cpp arguments.h
        exit_signals.cpp exit_signals.h
        single_copy.cpp single_copy.h
    USES core/storage
    LINKS Qt6::Gui Qt6::Network)

classmate_program(classmate SOURCES main.cpp USES app/desktop ui/window)
set_target_properties(classmate PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)
