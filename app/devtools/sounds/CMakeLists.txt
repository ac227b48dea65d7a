classmate_program(classmate-sounds SOURCES main.cpp)
