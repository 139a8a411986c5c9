# shellcheck shell=bash disable=SC2154
# The VP9 encoder for ffmpeg. GCC does not align the stack for AVX on Windows.
unpack libvpx
CROSS=$host- with_configure --target=x86_64-win64-gcc --enable-realtime-only --disable-vp8 --disable-vp9-decoder \
    --disable-{avx512,dependency-tracking,docs,examples,libyuv,optimizations,tools,unit-tests,webm-io} \
    --extra-cflags="-O2 -Wa,-muse-unaligned-vector-move"
make install
