# The application bundle and its disk image. Qt's deployment script runs macdeployqt, and needs Qt 6.5 or later.

set(documents classmate.app/Contents/Resources)
set(data "${documents}")

set_target_properties(classmate PROPERTIES MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist")
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(TARGETS classmate BUNDLE DESTINATION .)
install(FILES macos/classmate.icns DESTINATION "${data}")
install(TARGETS ${terminal_programs} DESTINATION classmate.app/Contents/MacOS)

list(TRANSFORM terminal_programs PREPEND classmate.app/Contents/MacOS/ OUTPUT_VARIABLE bundled)
list(JOIN bundled " " bundled)
qt_generate_deploy_script(TARGET classmate OUTPUT_SCRIPT deploy CONTENT
                          "qt_deploy_runtime_dependencies(EXECUTABLE classmate.app ADDITIONAL_EXECUTABLES ${bundled})")
install(SCRIPT "${deploy}")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Classmate)
