# What `cmake --install` and CPack put on a machine. All that the programs read is compiled into them.

include(GNUInstallDirs)

set(app_id org.classmate.Classmate)
set(terminal_programs classmate-cli classmate-engine classmate-solve)

if(APPLE)
    include(macos/Bundle.cmake)
elseif(WIN32)
    include(windows/Installer.cmake)
else()
    include(linux/Desktop.cmake)
    include(linux/Debian.cmake)
    include(linux/Download.cmake)
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" NOTICE.md DESTINATION "${documents}")
# CLI11 is compiled in, and its licence asks to come along.
find_file(CLI11_LICENCE NAMES share/doc/libcli11-dev/copyright share/cli11/copyright opt/cli11/LICENSE
          PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH})
if(CLI11_LICENCE)
    install(FILES "${CLI11_LICENCE}" DESTINATION "${documents}" RENAME LICENSE-CLI11)
else()
    message(STATUS "Before you hand out a package, set CLI11_LICENCE to CLI11's licence file.")
endif()
# Windows and macOS have no package manager that knows each library's licence.
set(CLASSMATE_LICENCES "" CACHE PATH "A folder with the licences of the libraries that the installer brings")
if(CLASSMATE_LICENCES)
    install(DIRECTORY "${CLASSMATE_LICENCES}/" DESTINATION "${documents}/licences")
endif()
install(FILES "${PROJECT_SOURCE_DIR}/resources/prolog/chess_rules.pl" DESTINATION "${data}")

set(CPACK_PACKAGE_NAME Classmate)
set(CPACK_PACKAGE_VENDOR "The Classmate authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_PACKAGE_FILE_NAME "classmate-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
