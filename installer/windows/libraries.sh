#!/usr/bin/env bash
# Builds the libraries for Windows from Debian's source packages, into CACHE/prefix.
#
# usage: installer/windows/libraries.sh CACHE [RECIPE...]
#
# A recipe is a file in recipes/. It is run again when its text has changed, and one that was interrupted goes on
# where it stopped.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"
cache=$(cd "$1" && pwd)
shift
recipes=("$@")
[ $# -gt 0 ] || recipes=(headers harfbuzz qt-base lapack cln ginac iconv readers hdf5 matio md4c googletest x264 libvpx ffmpeg)

prefix=$cache/prefix
host=x86_64-w64-mingw32
export CC=$host-gcc-posix CXX=$host-g++-posix
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-1}
export MAKEFLAGS=-j$jobs
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig

# apt with source lists of its own, for the archives that the system takes its Debian packages from.
apt_for_sources() {
    apt-get -qq -o Dir::Etc::sourcelist="$cache/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE [RELEASE]: enters the source package of Debian 12 or of RELEASE, with Debian's patches applied.
unpack() {
    local folder=$cache/sources/$1 release=${2:-bookworm}
    if [ ! -d "$folder/tree" ]; then
        mkdir -p "$folder" "$cache/apt/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(CODENAME) main' 'Origin: Debian' |
            sed -n "s/ bookworm/ $release/p" | sort -u >"$cache/apt/sources.list"
        apt_for_sources update
        cd "$folder"
        rm -rf unfinished ./*.dsc
        apt_for_sources source --download-only --only-source "$1"
        dpkg-source -x ./*.dsc unfinished
        mv unfinished tree
    fi
    cd "$folder/tree"
    mkdir -p "$prefix/licences"
    { printf "From Debian's source package %s %s.\n\n" "$1" "$(dpkg-parsechangelog -S Version)"; cat debian/copyright; } \
        >"$prefix/licences/$1.txt"
}

# with_cmake OPTIONS...
with_cmake() {
    cmake -S . -B ../build -G Ninja --toolchain "$here/toolchain.cmake" -DWINDOWS_PREFIX="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build ../build --parallel "$jobs" -- -k 0
    cmake --install ../build
}

# with_configure OPTIONS...: configures once for each text of the recipe.
with_configure() {
    cmp -s "$here/recipes/$recipe.sh" ../configured || ./configure --prefix="$prefix" "$@"
    cp "$here/recipes/$recipe.sh" ../configured
}

# without FEATURES...: the options that switch Qt's features off.
without() { printf -- '-DFEATURE_%s=OFF\n' "$@"; }

mkdir -p "$cache"/{done,logs} "$prefix"/{bin,include,lib}
for recipe in "${recipes[@]}"; do
    if cmp -s "$here/recipes/$recipe.sh" "$cache/done/$recipe.sh"; then continue; fi
    echo "Building $recipe for Windows. The log is $cache/logs/$recipe.log"
    # In the background, because `set -e` does not hold within a condition.
    # shellcheck source=/dev/null
    (. "$here/recipes/$recipe.sh") >"$cache/logs/$recipe.log" 2>&1 &
    if ! wait $!; then
        tail -n 30 "$cache/logs/$recipe.log"
        exit 1
    fi
    cp "$here/recipes/$recipe.sh" "$cache/done/"
done
