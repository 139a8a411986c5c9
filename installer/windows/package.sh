#!/usr/bin/env bash
# package.sh BUILD VERSION: makes the installer and the portable zip in BUILD, from the folder BUILD/Oscilla.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$1"
export LC_ALL=C.UTF-8

rm -rf Oscilla
cmake --install . --prefix Oscilla >/dev/null
x86_64-w64-mingw32-strip Oscilla/*.dll Oscilla/platforms/*.dll
cmake -E tar cf "oscilla-$2-portable.zip" --format=zip Oscilla

# The uninstaller removes these by name, so that whatever else is in the folder stays.
# shellcheck disable=SC2016
find Oscilla -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    tr / '\134' >removals.nsh
makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION="$2" "$here/oscilla.nsi"
echo "The installer is $PWD/oscilla-$2-setup.exe, and the portable program is $PWD/oscilla-$2-portable.zip"
