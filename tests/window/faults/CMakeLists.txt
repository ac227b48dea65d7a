classmate_tests(CASES kill leaving monkey
                SOURCES claims.cpp claims.h fault_rig.h USES app/desktop tests/session/rig tests/window/rig)

classmate_program(endless-user
    SOURCES class_pastimes.cpp endless_user.cpp game_pastimes.cpp learner_pastimes.cpp pastimes.h
    USES tests/window/rig)
set_target_properties(endless-user PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_dependencies(test-faults classmate endless-user)
