classmate_library(MOC SOURCES dropping.h link_catcher.h monkey.cpp monkey.h window_rig.cpp window_rig.h USES tests/support ui/window)
