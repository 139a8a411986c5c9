#!/usr/bin/env bash
# installer/check-package.sh BUILD: packages a finished build, and checks the package without installing it.
# Needs appstream, desktop-file-utils, dpkg-dev, file, lintian and man-db.
set -euo pipefail

build=$(realpath "${1:?usage: installer/check-package.sh BUILD}")
source=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "check-package: $*" >&2
    exit 1
}

cpack --config "$build/CPackConfig.cmake" -B "$work" >"$work/log" || fail "$(cat "$work/log")"
package=$(echo "$work"/oscilla_*.deb)
dpkg-deb --extract "$package" "$work/root"
share=$work/root/usr/share

diff - <(cd "$work/root/usr" && find . ! -type d | LC_ALL=C sort) <<'FILES' || fail "it holds other files than it should."
./bin/oscilla
./share/applications/oscilla.desktop
./share/bash-completion/completions/oscilla
./share/doc/oscilla/changelog.gz
./share/doc/oscilla/copyright
./share/fish/vendor_completions.d/oscilla.fish
./share/icons/hicolor/scalable/apps/oscilla.svg
./share/lintian/overrides/oscilla
./share/man/de/man1/oscilla.1.gz
./share/man/man1/oscilla.1.gz
./share/metainfo/invalid.oscilla.oscilla.metainfo.xml
./share/mime/packages/oscilla.xml
./share/oscilla/oscilla.schema.json
./share/zsh/vendor-completions/_oscilla
FILES
depends=$(dpkg-deb --field "$package" Depends)
for needed in ffmpeg fonts-lmodern libgl1-mesa-dri liblapacke libqt6widgets6 qt6-qpa-plugins qt6-wayland; do
    [[ $depends == *$needed* ]] || fail "it does not depend on $needed."
done
cmp "$share/oscilla/oscilla.schema.json" "$source/docs/oscilla.schema.json"
desktop-file-validate "$share/applications/oscilla.desktop"
appstreamcli validate-tree --no-net "$work/root"
lintian --fail-on error,warning "$package"

# Installed to one prefix and moved to another, it still runs.
cmake --install "$build" --prefix "$work/a prefix" --strip >/dev/null
mv "$work/a prefix" "$work/moved"
"$work/moved/bin/oscilla" render example:two-mass -o "$work/picture.png"
"$work/moved/bin/oscilla" render example:two-mass --live -o "$work/page.html"
echo "check-package: $(basename "$package") is sound."
