classmate_program(make-sounds SOURCES main.cpp)
set_target_properties(make-sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/devtools")
