classmate_library(MOC
    SOURCES
        announcer.cpp announcer.h
        button_keys.cpp button_keys.h
        commands.cpp commands.h
        key_list.cpp key_list.h
        live_text.cpp live_text.h
        reading_order.cpp reading_order.h
        roles.cpp roles.h
    LINKS Qt6::Widgets)
