# shellcheck shell=bash disable=SC2154
# Shapes Qt's text, and reads the maths font's tables for the typesetter.
unpack harfbuzz
with_cmake -DHB_BUILD_SUBSET=OFF -DCMAKE_CXX_FLAGS="-DHB_MINI -Wa,-mbig-obj"
