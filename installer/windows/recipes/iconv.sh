# shellcheck shell=bash disable=SC2154
# Debian 12 has no iconv for Windows.
mkdir -p "$cache/sources/iconv"
cd "$cache/sources/iconv" || exit
"$CC" -O2 -Wall -Wextra -Werror -c "$here/iconv/iconv.c"
"$host-ar" rcs "$prefix/lib/libiconv.a" iconv.o
cp "$here/iconv/iconv.h" "$prefix/include"
