classmate_program(bare-window SOURCES bare_window.cpp LINKS Qt6::Widgets)
set_target_properties(bare-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_library(start-up-probe MODULE probe.cpp)
target_link_libraries(start-up-probe PRIVATE Qt6::Gui)
set_target_properties(start-up-probe PROPERTIES AUTOMOC ON
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/plugins/generic")
