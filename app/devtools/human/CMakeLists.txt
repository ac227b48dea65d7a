classmate_library(HOT
    SOURCES
        corpus.cpp corpus.h
        examples.cpp examples.h
        intuition_fit.cpp fits.h
        judgement_fit.cpp
        fitting.cpp fitting.h
    USES core/formats core/human)
if(NOT MSVC)
    # Lets the optimiser's loop, with its square root, be vectorised.
    target_compile_options(app_devtools_human PRIVATE -fno-math-errno -ftree-vectorize)
endif()

classmate_program(classmate-human SOURCES main.cpp USES app/devtools/human LINKS CLI11::CLI11)
