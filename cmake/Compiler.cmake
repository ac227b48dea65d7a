# Settings that hold for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Reading Qt's headers is most of the cost of compiling or linting a file, so a target does it once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one file")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

if(MSVC)
    # C5030 is about attributes that are meant for other compilers.
    add_compile_options(/W4 /wd5030 /utf-8 /permissive- $<$<BOOL:${CLASSMATE_WARNINGS_AS_ERRORS}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                        -Wno-missing-field-initializers $<$<BOOL:${CLASSMATE_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # It warns falsely about "text" + std::string (GCC bug 105329).
        add_compile_options(-Wno-restrict)
    endif()
    # A fused multiply-add rounds differently, and a seeded game must be the same on every machine.
    add_compile_options(-ffp-contract=off)
    if(CLASSMATE_POPCNT AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        add_compile_options(-mpopcnt)
    endif()
    # An edit to one page links a dozen programs again, which this does several times as fast.
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold CLASSMATE_HAS_MOLD)
    add_link_options($<$<BOOL:${CLASSMATE_HAS_MOLD}>:-fuse-ld=mold>)
    if(CLASSMATE_SANITIZE)
        add_compile_options(-fsanitize=${CLASSMATE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_compile_definitions(_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=${CLASSMATE_SANITIZE})
    endif()
endif()
