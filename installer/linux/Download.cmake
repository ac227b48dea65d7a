# The archive that brings its own Qt. CPack installs into a staging folder, and `bundle` then completes that.

list(APPEND CPACK_GENERATOR TGZ)

get_target_property(qmake Qt6::qmake IMPORTED_LOCATION)
file(CONFIGURE OUTPUT Bundle.cmake @ONLY CONTENT [[
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    execute_process(COMMAND "@CMAKE_CURRENT_LIST_DIR@/download/bundle" "${CPACK_TEMPORARY_INSTALL_DIRECTORY}" "@qmake@"
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
]])
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_BINARY_DIR}/Bundle.cmake")
