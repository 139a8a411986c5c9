# shellcheck shell=bash disable=SC2154
# H.264 for ffmpeg, in the one pixel format that Oscilla asks for.
unpack x264
with_configure --host="$host" --cross-prefix="$host-" --enable-static --disable-cli --disable-opencl --disable-interlaced \
    --bit-depth=8 --chroma-format=420 --extra-cflags=-O2
make install-lib-static
