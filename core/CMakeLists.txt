# In the order of the layers: a folder may use only those above it.
add_subdirectory(rules)
add_subdirectory(notation)
add_subdirectory(game)
add_subdirectory(tactics)
add_subdirectory(engine)
add_subdirectory(opponents)
add_subdirectory(wording)
add_subdirectory(formats)
