# shellcheck shell=bash disable=SC2154
# Turns the manual into HTML.
unpack md4c trixie
with_cmake -DBUILD_MD2HTML_EXECUTABLE=OFF
