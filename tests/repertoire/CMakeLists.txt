classmate_tests(CASES drill editing keeping lines SOURCES repertoire_rig.h USES tests/session/rig)
add_dependencies(test-repertoire classmate-cli)
