classmate_library(SOURCES monkey.cpp monkey.h window_rig.cpp window_rig.h USES tests/support ui/window)
