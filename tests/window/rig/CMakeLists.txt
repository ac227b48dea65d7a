classmate_library(SOURCES dropping.h monkey.cpp monkey.h window_rig.cpp window_rig.h USES tests/support ui/window)
