classmate_library(
    SOURCES
        art.cpp art.h
        card_stack.cpp card_stack.h
        colors.cpp colors.h
        confetti.cpp confetti.h
        controls.cpp controls.h
        file_dialogs.cpp file_dialogs.h
        focus_ring.cpp focus_ring.h
        piece_art.cpp piece_art.h
        scale.cpp scale.h
        stamps.cpp stamps.h
        styler.cpp styler.h
        theme.cpp theme.h
        tile_button.cpp tile_button.h
        wrapping_controls.cpp wrapping_controls.h
        wrapping_row.cpp wrapping_row.h
    USES core/settings
    LINKS Qt6::Svg Qt6::Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB art CONFIGURE_DEPENDS "${resources}/*/*.svg" "${resources}/sounds/*.wav")
qt_add_resources(ui_theme theme PREFIX / BASE "${resources}" FILES ${art} "${resources}/style.qss")
