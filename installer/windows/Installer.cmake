# The NSIS installer. Qt's deployment script runs windeployqt, and needs Qt 6.5 or later.

set(documents .)
set(data .)

install(TARGETS classmate ${terminal_programs})
# vcpkg puts the DLLs of ICU, libarchive and its packers beside the programs. windeployqt knows only Qt's.
install(DIRECTORY "$<TARGET_FILE_DIR:classmate>/" TYPE BIN FILES_MATCHING PATTERN "*.dll")
qt_generate_deploy_app_script(TARGET classmate OUTPUT_SCRIPT deploy)
install(SCRIPT "${deploy}")
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Classmate)
set(CPACK_PACKAGE_EXECUTABLES classmate Classmate)
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_LIST_DIR}/classmate.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\classmate.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# Classmate joins "Open with" for PGN files, and leaves the user's own choice of program alone.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\Classmate.pgn" "" "Chess games"
    WriteRegStr SHCTX "Software\Classes\Classmate.pgn\shell\open\command" "" '"$INSTDIR\bin\classmate.exe" "%1"'
    WriteRegStr SHCTX "Software\Classes\.pgn\OpenWithProgids" "Classmate.pgn" ""]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\Classmate.pgn"
    DeleteRegValue SHCTX "Software\Classes\.pgn\OpenWithProgids" "Classmate.pgn"]])
# Its own kinds of file open with a double click.
function(register_file_type kind extension description)
    string(CONFIGURE [[

    WriteRegStr SHCTX "Software\Classes\.@extension@" "" "Classmate.@kind@"
    WriteRegStr SHCTX "Software\Classes\Classmate.@kind@" "" "@description@"
    WriteRegStr SHCTX "Software\Classes\Classmate.@kind@\DefaultIcon" "" "$INSTDIR\bin\classmate.exe,0"
    WriteRegStr SHCTX "Software\Classes\Classmate.@kind@\shell\open\command" "" '"$INSTDIR\bin\classmate.exe" "%1"']]
        register @ONLY)
    string(CONFIGURE [[

    DeleteRegKey SHCTX "Software\Classes\.@extension@"
    DeleteRegKey SHCTX "Software\Classes\Classmate.@kind@"]]
        unregister @ONLY)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${CPACK_NSIS_EXTRA_INSTALL_COMMANDS}${register}" PARENT_SCOPE)
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "${CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS}${unregister}" PARENT_SCOPE)
endfunction()
register_file_type(backup classmate "Classmate backup")
register_file_type(homework classmate-homework "Chess homework")
register_file_type(result classmate-result "Result of chess homework")
register_file_type(lessons lessons "Chess lessons")
target_sources(classmate PRIVATE "${CMAKE_CURRENT_LIST_DIR}/classmate.rc")
