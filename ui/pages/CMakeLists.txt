classmate_library(MOC
    SOURCES
        board_frame.cpp board_frame.h
        board_preview.cpp board_preview.h
        engine_form.cpp engine_form.h
        engine_status.cpp engine_status.h
        engines_card.cpp engines_card.h
        help_page.cpp help_page.h
        keys_sheet.cpp keys_sheet.h
        for_teachers.h
        layouts.h
        menu_rows.cpp menu_rows.h
        page_context.cpp page_context.h
        page_flow.cpp page_flow.h
        page_keys.cpp page_keys.h
        play_controls.cpp play_controls.h
        play_page.cpp play_page.h
        scenes.cpp scenes.h
        setting_rows.cpp setting_rows.h
        settings_page.cpp settings_page.h
        share_bar.cpp share_bar.h
        step_button.h
        syzygy_card.cpp syzygy_card.h
        view_switch.h
        window_access.cpp window_access.h
    USES core/session ui/board ui/panels)

file(GLOB help CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/learners*.md")
qt_add_resources(ui_pages help PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${help})
