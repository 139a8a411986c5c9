# shellcheck shell=bash disable=SC2154
# These libraries are only headers, so Debian's own files serve. They are copied, as /usr/include is for Linux.
mkdir -p "$prefix/share/cmake"
cp -r /usr/include/{boost,CLI,eigen3,nlohmann} "$prefix/include"
cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
cp -r /usr/share/eigen3 "$prefix/share"
unpack fmtlib
with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
