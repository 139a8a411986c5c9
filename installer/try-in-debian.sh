#!/usr/bin/env bash
# Shows that a package installs and runs in a minimal Debian 12, which sees nothing of this checkout.
set -euo pipefail

usage() {
    cat <<'TEXT'
usage: installer/try-in-debian.sh PACKAGE.deb FOLDER [MIRROR]      (as root; needs debootstrap, Xvfb and xdotool)

Makes the base system in FOLDER/base unless it is there, copies it to FOLDER/system, and installs the package in the
copy without recommended packages. The video, figures and screenshots made there land in FOLDER/results.
Downloads are kept in FOLDER/downloads, so a second run is quick. MIRROR defaults to the one that apt uses here.
TEXT
}

fail() {
    echo "try-in-debian: $*" >&2
    exit 1
}

if [ $# -lt 2 ] || [ $# -gt 3 ]; then
    usage >&2
    exit 2
fi
[ "$(id -u)" = 0 ] || fail "debootstrap and chroot need root."
# In a mount namespace of its own, whose mounts end with it however it ends.
[ -n "${OSCILLA_OWN_MOUNTS:-}" ] || OSCILLA_OWN_MOUNTS=1 exec unshare --mount --propagation private "$0" "$@"

package=$(realpath -e "$1")
folder=$(realpath -m "$2")
system=$folder/system
results=$folder/results
# shellcheck disable=SC2016 # apt fills in the field
mirror=${3:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}

make_system() {
    if [ ! -e "$folder/.try-in-debian" ]; then
        [ -z "$(ls -A "$folder" 2>/dev/null)" ] || fail "$folder holds other files. Name a new folder."
        mkdir -p "$folder" && touch "$folder/.try-in-debian"
    fi
    if [ ! -d "$folder/base" ]; then
        [ -n "$mirror" ] || fail "apt knows no Debian mirror here. Run apt-get update, or name one."
        rm -rf --one-file-system "$folder/base.new"
        debootstrap --variant=minbase bookworm "$folder/base.new" "$mirror" >"$folder/debootstrap.log"
        mv "$folder/base.new" "$folder/base"
    fi
    rm -rf --one-file-system "$system" "$results"
    cp -a "$folder/base" "$system"
    cp -L /etc/hosts /etc/resolv.conf "$system/etc"
    mkdir -p "$folder/downloads" "$results" "$system/results"
    chmod 1777 "$results"
    mount -t proc proc "$system/proc"
    mount --bind "$folder/downloads" "$system/var/cache/apt/archives"
    mount --bind "$results" "$system/results"
}

as_root() { chroot "$system" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }

install_package() {
    cp "$package" "$system/tmp/oscilla.deb"
    {
        as_root apt-get update &&
            as_root apt-get install -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io /tmp/oscilla.deb
    } >"$results/install.log" 2>&1 || fail "it did not install: see $results/install.log"
    as_root useradd --create-home lecturer
    grep -q 'application/x-oscilla:\*.oscilla' "$system/usr/share/mime/globs2" || fail "the file type is unknown."
}

user=(chroot --userspec lecturer:lecturer "$system" env -i -C /results PATH=/usr/bin HOME=/home/lecturer LANG=C.UTF-8)

# try ARGUMENTS...: the command must succeed, and without a complaint, such as of a missing plug-in.
try() {
    echo "oscilla $*"
    "${user[@]}" oscilla "$@" >>"$results/commands.log" 2>"$results/stderr" || fail "$(cat "$results/stderr")"
    ! grep -iE 'qt\.|plugin|font|warning' "$results/stderr" || fail "it complained."
    rm "$results/stderr"
}

try_commands() {
    try --version
    try examples two-mass -o model.oscilla
    try simulate model.oscilla --duration 5 --interval 0.01 -o run.csv
    try table run.csv
    try derive example:double-pendulum --format latex -o equations.tex
    try analyze example:cantilever
    try verify model.oscilla --duration 5
    try identify example:find-parameters
    try plot model.oscilla --kind bode -o bode.svg
    try render example:double-pendulum --equations --plots -o figure.png
    try report model.oscilla -o report.pdf
    try render example:double-pendulum --duration 1 --size 640x360 -o video.mp4
    local frames
    frames=$("${user[@]}" ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 video.mp4)
    [ "$frames" -ge 30 ] || fail "a second of video has $frames frames."
}

screenshot() { "${user[@]}" ffmpeg -v error -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 "$1"; }

# The X server runs outside, since its package would bring libraries and so hide a missing dependency.
try_window() {
    local display studio
    exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>"$results/xvfb.log")
    started=("$!")
    trap 'kill "${started[@]}" 2>/dev/null' EXIT
    read -r -u "$display" DISPLAY
    export DISPLAY=:$DISPLAY
    "${user[@]}" DISPLAY="$DISPLAY" oscilla model.oscilla 2>"$results/studio.log" &
    studio=$!
    started+=("$studio")
    timeout 60 xdotool search --sync --onlyvisible --name Oscilla windowfocus --sync sleep 3 key space sleep 3 ||
        fail "no window opened: $(cat "$results/studio.log")"
    screenshot studio.png
    # Mesa loads its driver only for a context, and Qt the plug-in only for the icon.
    grep -q '_dri\.so' "/proc/$studio/maps" || fail "the studio runs without OpenGL."
    grep -q 'libqsvgicon' "/proc/$studio/maps" || fail "the window has no icon."
    xdotool key space key F1
    timeout 60 xdotool search --sync --onlyvisible --name manual sleep 2 >/dev/null || fail "F1 opened no manual."
    screenshot manual.png
    ! grep -v XDG_RUNTIME_DIR "$results/studio.log" || fail "the studio complained."
}

make_system
install_package
try_commands
try_window
echo "try-in-debian: $(basename "$package") installs and runs. Look at the pictures in $results."
