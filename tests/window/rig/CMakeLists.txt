classmate_library(SOURCES window_rig.cpp window_rig.h USES tests/support ui/window)
