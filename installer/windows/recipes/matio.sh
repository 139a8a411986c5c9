# shellcheck shell=bash disable=SC2154
# MATLAB's files. Its CMake build installs nothing for pkg-config.
unpack libmatio trixie
sed -i "s/<Windows.h>/<windows.h>/" src/io.c  # the name of the file here
# MinGW's fseeko64 leaves the end-of-file flag set, so a file shorter than a header of version 5 would seem empty.
with_cmake -DHAVE_FSEEKO64=0 -DMATIO_{BUILD_TESTING,SHARED}=OFF -DHDF5_USE_STATIC_LIBRARIES=ON -DHDF5_DIR="$prefix/cmake"
cat >"$prefix/lib/pkgconfig/matio.pc" <<TEXT
Name: matio
Description: MATLAB's files
Version: $(dpkg-parsechangelog -S Version)
Libs: -L$prefix/lib -lmatio -lhdf5 -lshlwapi
Cflags: -I$prefix/include
TEXT
