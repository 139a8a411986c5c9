#!/usr/bin/env bash
# Installs what is missing, builds an optimised build/release/bin/oscilla, and then runs, tests or packages it.
# Or builds the packages for Windows.
set -euo pipefail

# The names of Debian 12 and 13, which Ubuntu shares.
program_packages=(
    g++ cmake ninja-build pkg-config
    libboost-dev libcli11-dev libeigen3-dev libfmt-dev libginac-dev libharfbuzz-dev liblapacke-dev nlohmann-json3-dev
    libfreexl-dev libmatio-dev libmd4c-dev libmd4c-html0-dev libpugixml-dev libzip-dev zlib1g-dev
    qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins qt6-wayland libgl-dev libgl1-mesa-dri libegl1
    qt6-l10n-tools qt6-tools-dev qt6-translations-l10n
    fonts-dejavu-core fonts-inter fonts-lmodern libqt6svg6 qt6-svg-plugins ffmpeg
    emscripten esbuild libfast-float-dev librange-v3-dev
)
packaging_packages=(dpkg-dev file)
packages_to_build_tests=(libbenchmark-dev libgmock-dev libgtest-dev python3 xvfb)
packages_to_run_tests=(
    librsvg2-bin poppler-utils
    assimp-utils chromium chromium-driver python3-selenium view3dscene
    locales weston xauth xdotool
    octave python3-ipython python3-matplotlib python3-nbformat python3-numpy python3-scipy python3-sympy texlive-latex-base
    fish man-db python3-jsonschema zsh
)
windows_packages=(
    cmake ninja-build make nasm pkg-config dpkg-dev g++-mingw-w64-x86-64-posix gfortran-mingw-w64-x86-64-posix
    libz-mingw-w64-dev libboost-dev libcli11-dev libeigen3-dev nlohmann-json3-dev
    qt6-base-dev qt6-l10n-tools qt6-tools-dev qt6-translations-l10n fonts-dejavu-core fonts-inter fonts-lmodern
    emscripten esbuild libfast-float-dev librange-v3-dev icoutils librsvg2-bin nsis
)

usage() {
    cat <<'TEXT'
usage: installer/bootstrap.sh run [ARGS]   build and open the studio, or run `oscilla ARGS`
       installer/bootstrap.sh test         build and run all tests
       installer/bootstrap.sh package      build a Debian package, build/release/oscilla_*.deb
       installer/bootstrap.sh windows      on Debian 12, build an installer and a zip for Windows, in build/windows

The libraries for Windows are built once, in ~/.cache/oscilla/windows or in the folder OSCILLA_WINDOWS_CACHE.
With OSCILLA_WERROR=ON in the environment, the compiler's warnings are errors.
TEXT
}

# system_has FIELD WORD: whether WORD is in that field of /etc/os-release.
system_has() { grep -qsE "^$1=.*\\b$2\\b" /etc/os-release; }

# Those of the packages that apt could install. Releases differ in how they split Qt, for example.
on_offer() { LC_ALL=C apt-cache policy "$@" | awk '/^[^ ]/ { name = $1 } /Candidate: [0-9]/ { sub(":.*", "", name); print name }'; }

install_missing() {
    if ! system_has 'ID(_LIKE)?' '(debian|ubuntu)'; then
        echo "This is neither Debian nor based on it, so nothing is installed. Oscilla needs what Debian calls:"
        echo "$*" | fold -s -w 100 | sed 's/^/    /'
        echo "Going on, in case CMake finds it all."
        return
    fi
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    # A new system has no package lists yet, and so knows of no package.
    if [ ${#missing[@]} -gt 0 ] && [ -n "$(apt-get indextargets)" ]; then mapfile -t missing < <(on_offer "${missing[@]}"); fi
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing these packages, as far as the system offers them: ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source of other software should not stop us.
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated. Trying with those at hand."
    mapfile -t missing < <(on_offer "${missing[@]}")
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

build_for_windows() {
    local cache=${OSCILLA_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/oscilla/windows}
    export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(jobs_that_fit)}
    "$root/installer/windows/libraries.sh" "$cache"
    cmake -S "$root" --preset windows --log-level=WARNING -DWINDOWS_PREFIX="$(realpath "$cache")/prefix" \
        -DOSCILLA_WERROR="${OSCILLA_WERROR:-OFF}"
    cmake --build "$root/build/windows" --target windows_packages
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
        install_missing "${program_packages[@]}" "${packages_to_build_tests[@]}"
        # The pipe carries nothing. It runs both at once, and fails if either does.
        install_missing "${packages_to_run_tests[@]}" >&2 | build ON
        ctest --test-dir "$root/build/release" --output-on-failure --no-tests=error --parallel "$(jobs_that_fit)"
        ;;
    package)
        install_missing "${program_packages[@]}" "${packaging_packages[@]}"
        build OFF
        cpack --config "$root/build/release/CPackConfig.cmake"
        echo "To install it: sudo apt install $(echo "$root"/build/release/oscilla_*.deb)"
        ;;
    windows)
        # Qt's tools on this system must be of the version that the recipes build.
        if ! system_has VERSION_CODENAME bookworm || [ "$(uname -m)" != x86_64 ]; then
            echo "The build for Windows needs Debian 12 on x86-64." >&2
            exit 1
        fi
        install_missing "${windows_packages[@]}"
        build_for_windows
        ;;
    -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac
