# shellcheck shell=bash disable=SC2154
# Only what render/export/video asks of it.
unpack ffmpeg
with_configure --target-os=mingw32 --arch=x86_64 --cross-prefix="$host-" --cc="$CC" --pkg-config=pkg-config \
    --pkg-config-flags=--static --extra-ldflags=-static --optflags=-O1 --enable-gpl --enable-{libvpx,libx264,zlib} \
    --disable-{autodetect,avdevice,debug,doc,everything,ffplay,ffprobe,network,postproc,swresample} --enable-w32threads \
    --enable-protocol=file,pipe --enable-demuxer=rawvideo,image2 --enable-decoder=rawvideo,png \
    --enable-filter=format,null,palettegen,paletteuse,scale,setparams \
    --enable-encoder=gif,libvpx_vp9,libx264,png,rawvideo --enable-muxer=gif,image2,mp4,rawvideo,webm
make ffmpeg.exe
install ffmpeg.exe "$prefix/bin"
