# shellcheck shell=bash
# The steps that try other toolchains, window systems and processors. .ci/run reads this file.

step_ports() {
    run_steps newest wayland arm windows portable
}

# The newest Qt and GCC of conda-forge, each source on its own. Delete build-newest to fetch newer ones.
step_newest() {
    local tools=$PWD/build-newest/tools
    [[ -d $tools/conda-meta ]] || micromamba create --yes --quiet --prefix "$tools" -c conda-forge qt6-main gxx_linux-64 \
        libsodium libsecp256k1 nlohmann_json zlib
    cmake --preset quick -B build-newest --log-level=WARNING -DCMAKE_UNITY_BUILD=OFF  \
        -DCMAKE_CXX_COMPILER="$tools/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_PREFIX_PATH="$tools" \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Multimedia=ON
    cmake --build build-newest --parallel "$(nproc)" -- -k 0
    run_suites build-newest
    echo "Qt $("$tools/bin/qmake6" -query QT_VERSION), GCC $("$tools/bin/x86_64-conda-linux-gnu-g++" -dumpfullversion)"
}

build_native() {
    CMAKE_GENERATOR=Ninja cmake -S . -B build --log-level=WARNING
    cmake --build build --target "$@"
}

step_wayland() {
    scripts/install-packages wayland
    build_native gridfire
    # The bindings connect to one bus for good, which is why only one of the tests may use a screen reader.
    PYTHONPATH=tests/system:tests/ports /usr/bin/python3 -B -m unittest -v wayland_test
}

# Debian's Qt for arm64 is unpacked in the build folder, so the system gains no second architecture.
unpack_arm_qt() (
    mkdir -p build-arm/apt/{lists,archives}/partial
    cd build-arm/apt || exit
    touch status
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$PWD"
        -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD" -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends libqt6test6 libqt6concurrent6 libqt6websockets6 \
        libsodium-dev libsecp256k1-dev zlib1g-dev nlohmann-json3-dev
    "${apt[@]}" download qt6-base-dev qt6-websockets-dev qmake6
    for package in ./*.deb archives/*.deb; do
        dpkg-deb --extract "$package" unpacked
    done
    mv unpacked ../root
)

step_arm() {
    scripts/install-packages arm
    [[ -d build-arm/root ]] || unpack_arm_qt
    cmake --preset quick -B build-arm --log-level=WARNING --toolchain cmake/aarch64.cmake -DGRIDFIRE_WINDOW=OFF \
        -DGRIDFIRE_AVAHI=OFF
    cmake --build build-arm --parallel "$(nproc)" --target gridfire-cli core_tests
    run_suites build-arm -R '^(common|battleship|puzzle|war)/'
    build_native gridfire-cli
    python3 -B tests/ports/same_games.py build/bin/gridfire-cli "qemu-aarch64 -L build-arm/root build-arm/bin/gridfire-cli"
}

# No Qt can be had for MinGW on Debian, so this builds what needs none: the rules, the opponents and the solvers.
step_windows() {
    scripts/install-packages windows
    cmake --preset release -B build-windows --log-level=WARNING --toolchain cmake/mingw.cmake -DGRIDFIRE_CORES_ONLY=ON
    cmake --build build-windows --target play_cores
    build_native gridfire-cli play_cores
    WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all PYTHONPATH=tests/system:tests/ports \
        python3 -B -m unittest -v windows_test
}

step_portable() {
    packaging/check-portable "$(packaging/portable build/package)"
}
