add_compile_definitions(CLASSMATE_VERSION="${PROJECT_VERSION}")

add_subdirectory(cli)
add_subdirectory(desktop)
add_subdirectory(solve)
add_subdirectory(devtools/sounds)
add_subdirectory(devtools/human)
add_subdirectory(devtools/network)
add_subdirectory(devtools/puzzles)
