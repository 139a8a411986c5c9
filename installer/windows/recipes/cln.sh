# shellcheck shell=bash disable=SC2154
# GiNaC's numbers. Its assembler is for Linux's calling convention.
unpack cln
# This test of configure lacks <cstdint>, so it fails for MinGW, where the pointer does fit.
sed -i 's/#error \\"Type char \* does not fit into an intptr_t!!\\"//' configure
touch aclocal.m4 configure autoconf/cl_config.h.in Makefile.in ./*/Makefile.in
# These helpers share their names with public functions, so the linker refuses any copy that is not inlined.
sed -i 's/^inline const decoded_float/__attribute__((always_inline)) &/' src/float/misc/cl_F_decode.cc
with_configure --host="$host" --disable-shared --without-gmp --disable-dependency-tracking CPPFLAGS=-DNO_ASM CXXFLAGS=-O1
make SUBDIRS=src install
