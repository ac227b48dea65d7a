# The programs, and what a freedesktop.org desktop needs to list them and to open their files.

set(documents "${CMAKE_INSTALL_DATADIR}/doc/classmate")
set(data "${CMAKE_INSTALL_DATADIR}/classmate")

install(TARGETS classmate ${terminal_programs})
install(FILES linux/${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/${app_id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES linux/${app_id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/classmate.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME ${app_id}.svg)

find_program(GZIP gzip REQUIRED)

function(install_compressed source destination)
    get_filename_component(name "${source}" NAME)
    set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    execute_process(COMMAND "${GZIP}" -9 --no-name INPUT_FILE "${source}" OUTPUT_FILE "${compressed}"
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${compressed}" DESTINATION "${destination}")
endfunction()

foreach(program IN ITEMS classmate ${terminal_programs})
    install_compressed("${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1" "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()
