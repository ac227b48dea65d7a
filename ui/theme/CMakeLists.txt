classmate_library(
    SOURCES
        colors.cpp colors.h
        controls.cpp controls.h
        file_dialogs.cpp file_dialogs.h
        piece_art.cpp piece_art.h
        star.cpp star.h
        theme.cpp theme.h
    USES core/notation
    LINKS Qt6::Svg Qt6::Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB art CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/pieces/*.svg" "${resources}/sounds/*.wav")
qt_add_resources(ui_theme theme PREFIX / BASE "${resources}" FILES ${art} "${resources}/style.qss")
