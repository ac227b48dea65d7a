classmate_library(HOT
    SOURCES
        labelling.cpp labelling.h
        playouts.cpp playouts.h
        sample.h
        trainee.cpp trainee.h
        training.cpp training.h
    USES core/engine core/notation
    LINKS Qt6::Core)

# Training runs only on the machine that builds it. g++ vectorises its loops at -O2, but not at -O3.
if(NOT MSVC)
    target_compile_options(app_devtools_network PRIVATE -O2 -funroll-loops -fopenmp-simd -ffast-math)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        target_compile_options(app_devtools_network PRIVATE -march=native -mprefer-vector-width=512)
    endif()
endif()

classmate_program(classmate-network SOURCES main.cpp USES app/devtools/network LINKS CLI11::CLI11)
