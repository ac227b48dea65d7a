find_package(Qt6 REQUIRED COMPONENTS DBus)

classmate_tests(CASES screen_reader SOURCES desktop.cpp desktop.h listener.cpp listener.h
                LINKS Qt6::DBus Qt6::Gui)
add_dependencies(test-atspi classmate)
