# shellcheck shell=bash disable=SC2154
unpack googletest
with_cmake -DCMAKE_CXX_FLAGS_RELEASE=-O0
rm "$prefix/licences/googletest.txt"  # only the tests contain it
