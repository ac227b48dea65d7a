add_subdirectory(theme)
add_subdirectory(board)
add_subdirectory(panels)
add_subdirectory(pages)
