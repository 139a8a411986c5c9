#!/usr/bin/env bash
# complete.bash SCRIPT LINE: prints what Tab offers at the end of LINE.
# shellcheck source=/dev/null
. "$1"
COMP_LINE=$2 COMP_POINT=${#2} _oscilla
printf '%s\n' "${COMPREPLY[@]}"
