cmake_minimum_required(VERSION 3.22)
project(Classmate VERSION 0.1.0 DESCRIPTION "A chess teacher that says why" LANGUAGES CXX)

option(CLASSMATE_POPCNT "Use x86-64's POPCNT instruction, which processors have had since 2008" ON)
option(CLASSMATE_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
set(CLASSMATE_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
set(CLASSMATE_QUICK_OPTIMISATION -O1 CACHE STRING "How a release build optimises the targets that are not HOT")
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Multimedia Network Sql Svg Test TextToSpeech Widgets)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(LibArchive REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_library(FATHOM_LIBRARY fathom REQUIRED)
find_path(FATHOM_INCLUDE_DIR tbprobe.h REQUIRED)

include(cmake/Precompiled.cmake)
include(cmake/Translations.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
