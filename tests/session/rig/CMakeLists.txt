classmate_library(SOURCES long_record.cpp long_record.h made_class.cpp made_class.h mistakes.h planted_games.cpp planted_games.h session_rig.cpp session_rig.h USES core/session tests/support)
