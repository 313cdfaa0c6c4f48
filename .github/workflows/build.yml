name: Build, test and pack

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The check of the portable archive mounts folders in a bare root.
      options: --privileged
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: .ci/run portable
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/package/*.deb
            build/package/*.tar.xz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p python:p nsis:p openssl:p libsodium:p zlib:p nlohmann-json:p
            qt6-base:p qt6-svg:p qt6-tools:p qt6-translations:p qt6-multimedia:p qt6-websockets:p
      - name: Build libsecp256k1
        run: |
          git clone --depth 1 --branch v0.6.0 https://github.com/bitcoin-core/secp256k1 build-secp256k1
          cmake -S build-secp256k1 -B build-secp256k1/build -G Ninja -DCMAKE_INSTALL_PREFIX="$MINGW_PREFIX"
          cmake --build build-secp256k1/build --target install
      - run: cmake -S . -B build -G Ninja && cmake --build build
      - run: ctest --test-dir build --parallel 2 --output-on-failure --no-tests=error
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/package/*.exe

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      # Only the C++ library of Xcode 26 and later has std::stop_token.
      - uses: maxim-lobanov/setup-xcode@v1
        with:
          xcode-version: latest-stable
      - run: brew install ninja pkgconf qt openssl@3 libsodium secp256k1 nlohmann-json
      - run: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH="$(brew --prefix)" && cmake --build build
      - run: ctest --test-dir build --parallel 2 --output-on-failure --no-tests=error
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/package/*.dmg
