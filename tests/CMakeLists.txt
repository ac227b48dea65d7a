find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# classmate_tests(CASES name... [SOURCES ...] [USES ...] [LINKS ...])
# Builds one program from the folder's NAME_test.cpp files, and gives CTest a test for each file.
function(classmate_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "CASES;SOURCES;USES;LINKS")
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    list(TRANSFORM arg_CASES APPEND "_test.cpp" OUTPUT_VARIABLE files)
    classmate_program(test-${folder} MOC SOURCES ${files} ${arg_SOURCES} USES tests/support ${arg_USES}
                      LINKS ${arg_LINKS})
    set_target_properties(test-${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    foreach(case IN LISTS arg_CASES)
        add_test(NAME ${folder}/${case} COMMAND test-${folder} ${case})
        set_tests_properties(${folder}/${case} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(notation)
