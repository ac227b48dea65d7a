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
      - uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: "6.8"
          sparse-checkout: LICENSES
          path: qtbase
      - run: mkdir licences && cp -R qtbase/LICENSES licences/qt
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          vcpkg install cli11 icu libarchive tl-expected rapidcheck zlib
          echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >>"$GITHUB_ENV"
          for licence in "$(cygpath "$VCPKG_INSTALLATION_ROOT")"/installed/x64-windows/share/*/copyright; do
            cp "$licence" "licences/$(basename "${licence%/*}").txt"
          done
      - if: runner.os == 'macOS'
        # Homebrew keeps ICU and libarchive off the search path, because macOS has its own, without their headers.
        run: |
          brew install cli11 icu4c libarchive tl-expected rapidcheck zlib
          echo "CMAKE_PREFIX_PATH=$(brew --prefix icu4c):$(brew --prefix libarchive):$CMAKE_PREFIX_PATH" >>"$GITHUB_ENV"
          # Before version 20, libc++ hides std::jthread and std::stop_token without this.
          echo "CXXFLAGS=-fexperimental-library" >>"$GITHUB_ENV"
          for formula in icu4c libarchive $(brew deps libarchive); do
            mkdir "licences/$formula"
            find "$(brew --prefix "$formula")/" -maxdepth 1 \( -name 'COPYING*' -o -name 'LICENSE*' \) \
              -exec cp {} "licences/$formula" \;
          done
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
          cmake --install fathom/build --config Release --prefix "$PWD/fathom"
          cp fathom/LICENSE licences/fathom.txt
      - run: >
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCLASSMATE_LICENCES="$PWD/licences"
          -DCMAKE_LIBRARY_PATH="$PWD/fathom/lib" -DCMAKE_INCLUDE_PATH="$PWD/fathom/src"
      - run: cmake --build build --config Release --parallel 3
      - run: ctest --test-dir build --build-config Release --output-on-failure
      - run: cmake --build build --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: classmate-${{ matrix.os }}
          path: build/package/classmate*
