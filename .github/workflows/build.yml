name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: CLASSMATE_PRESET=ci ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: classmate-linux
          path: build/package/classmate*

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtmultimedia qtspeech
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          vcpkg install cli11 icu libarchive tl-expected rapidcheck zlib
          echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >>"$GITHUB_ENV"
      - if: runner.os == 'macOS'
        # Homebrew keeps ICU and libarchive off the search path, because macOS has its own, without their headers.
        run: |
          brew install cli11 icu4c libarchive tl-expected rapidcheck zlib
          echo "CMAKE_PREFIX_PATH=$(brew --prefix icu4c):$(brew --prefix libarchive):$CMAKE_PREFIX_PATH" >>"$GITHUB_ENV"
      # Fathom is one C file with no build system for these two.
      - uses: actions/checkout@v4
        with:
          repository: jdart1/Fathom
          path: fathom
      - run: |
          printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(fathom CXX)' 'set(CMAKE_CXX_STANDARD 17)' \
            'set_source_files_properties(src/tbprobe.c PROPERTIES LANGUAGE CXX)' 'add_library(fathom src/tbprobe.c)' \
            'target_include_directories(fathom PRIVATE src)' 'install(TARGETS fathom)' >fathom/CMakeLists.txt
          cmake -S fathom -B fathom/build -DCMAKE_BUILD_TYPE=Release
          cmake --build fathom/build --config Release
          cmake --install fathom/build --config Release --prefix fathom
      - run: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_LIBRARY_PATH="$PWD/fathom/lib" -DCMAKE_INCLUDE_PATH="$PWD/fathom/src"
      - run: cmake --build build --config Release --parallel 3
      - run: ctest --test-dir build --build-config Release --output-on-failure
      - run: cmake --build build --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: classmate-${{ matrix.os }}
          path: build/package/classmate*
