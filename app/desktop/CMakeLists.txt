classmate_program(classmate SOURCES arguments.cpp arguments.h main.cpp USES ui/window)
set_target_properties(classmate PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)
