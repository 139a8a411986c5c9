# shellcheck shell=bash disable=SC2154
unpack ginac
# size_t is wider than long on Windows, and only `numeric` can be made from it.
sed -i 's/ctx.modulus = \((ctx.vnlst.size() > 3) ? ctx.vnlst.size() : 3\);/ctx.modulus = numeric(\1);/' ginac/factor.cpp
with_configure --host="$host" --disable-shared --disable-dependency-tracking CXXFLAGS=-O1
make SUBDIRS=ginac install
