#!/usr/bin/env bash
# Installs what is missing, builds an optimised build/release/bin/oscilla, and then runs, tests or packages it.
set -euo pipefail

# Debian 12's names.
program_packages=(
    g++ cmake ninja-build pkg-config
    libboost-dev libcli11-dev libeigen3-dev libfmt-dev libginac-dev libharfbuzz-dev liblapacke-dev nlohmann-json3-dev
    libfreexl-dev libmatio-dev libmd4c-dev libmd4c-html0-dev libpugixml-dev libzip-dev zlib1g-dev
    qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins qt6-wayland libgl-dev libgl1-mesa-dri libegl1
    qt6-l10n-tools qt6-tools-dev qt6-translations-l10n
    fonts-dejavu-core fonts-inter fonts-lmodern libqt6svg6 ffmpeg
    emscripten esbuild libfast-float-dev librange-v3-dev
)
packaging_packages=(dpkg-dev file)
test_packages=(
    libbenchmark-dev libgmock-dev libgtest-dev librsvg2-bin poppler-utils
    assimp-utils chromium chromium-driver python3-selenium view3dscene
    locales weston xauth xdotool xvfb
    octave python3-ipython python3-matplotlib python3-nbformat python3-numpy python3-scipy python3-sympy texlive-latex-base
    fish man-db python3-jsonschema zsh
)

usage() {
    cat <<'TEXT'
usage: installer/bootstrap.sh run [ARGS]   build and open the studio, or run `oscilla ARGS`
       installer/bootstrap.sh test         build and run all tests
       installer/bootstrap.sh package      build a Debian package, build/release/oscilla_*.deb

With OSCILLA_WERROR=ON in the environment, the compiler's warnings are errors.
TEXT
}

is_debian_12() {
    # shellcheck source=/dev/null
    [ -r /etc/os-release ] && (. /etc/os-release && [ "${ID:-} ${VERSION_ID:-}" = "debian 12" ])
}

install_missing() {
    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed. Oscilla needs what Debian calls:"
        echo "$*" | fold -s -w 100 | sed 's/^/    /'
        echo "Going on, in case CMake finds it all."
        return
    fi
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing these Debian packages: ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source of other software should not stop us.
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated. Trying with those at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# A compiler needs up to 2 GB for one of the large translation units.
jobs_that_fit() {
    local cores kilobytes fit
    cores=$(getconf _NPROCESSORS_ONLN)
    if command -v nproc >/dev/null; then cores=$(nproc); fi
    kilobytes=$(awk '/^MemTotal:/ { print $2 }' /proc/meminfo 2>/dev/null || true)
    fit=$((${kilobytes:-8000000} / 1900000))
    echo $((fit < 1 ? 1 : fit < cores ? fit : cores))
}

# build WITH_TESTS
build() {
    cmake -S "$root" --preset release --log-level=WARNING -DOSCILLA_LIVE=ON -DOSCILLA_TESTS="$1" \
        -DOSCILLA_WERROR="${OSCILLA_WERROR:-OFF}"
    # The live page's engine is a build within the build, which reads this too.
    export CMAKE_BUILD_PARALLEL_LEVEL
    CMAKE_BUILD_PARALLEL_LEVEL=$(jobs_that_fit)
    cmake --build "$root/build/release"
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
case "${1:-}" in
    run)
        shift
        # Standard output belongs to the program's results.
        { install_missing "${program_packages[@]}"; build OFF; } >&2
        exec "$root/build/release/bin/oscilla" "$@"
        ;;
    test)
        install_missing "${program_packages[@]}" "${test_packages[@]}"
        build ON
        ctest --test-dir "$root/build/release" --output-on-failure --no-tests=error --parallel "$(jobs_that_fit)"
        ;;
    package)
        install_missing "${program_packages[@]}" "${packaging_packages[@]}"
        build OFF
        cpack --config "$root/build/release/CPackConfig.cmake"
        echo "To install it: sudo apt install $(echo "$root"/build/release/oscilla_*.deb)"
        ;;
    -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac
