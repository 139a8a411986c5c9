#!/usr/bin/env bash
# studio.sh RESULTS NAME [SCALE]: opens a model as a double click would, drops a mass, saves, plays, exports an MP4 and
# opens the equations and the manual. SCALE is the screen's, in per cent. The pictures are RESULTS/NAME-*.png.
set -euo pipefail
name=$2
pictures=$1/$name
scale=${3:-100}
folder="$WINEPREFIX/drive_c/Vorlesung ä λ"
model="$folder/Modell ω.oscilla"
video="$folder/Modell ω.mp4"

fail() {
    screenshot failure
    echo "studio: $*" >&2
    exit 1
}

screenshot() { import -window root "$pictures-$1.png"; }

# eventually WHAT COMMAND...
eventually() {
    for _ in {1..240}; do
        if "${@:2}" >/dev/null 2>&1; then return; fi
        sleep 0.5
    done
    fail "$1"
}

has_window() { xdotool search --onlyvisible --name "$1"; }
lacks_window() { ! has_window "$1"; }

# press WINDOW KEY: Wine hands the focus to no window when a dialog closes.
press() { xdotool sleep 1 search --onlyvisible --name "$1" windowactivate --sync sleep 1 key --window 0 "$2"; }

# to X Y: moves the pointer to where this is on a screen of 1280x720 at 100 %.
to() { xdotool mousemove $(($1 * scale / 100)) $(($2 * scale / 100)) sleep 0.3; }

has_masses() { [ "$(grep -c '"type": "mass"' "$model")" = "$1" ]; }

# A digest of the canvas, whose picture is kept. Wine 8 has OpenGL draw into a hidden window of the canvas's size, and
# leaves its place on the screen black.
canvas() {
    local hidden
    if [ "$name" = opengl ]; then
        hidden=$(xwininfo -root -tree | awk '/ [0-9][0-9][0-9]x[0-9][0-9][0-9]\+0\+0 +\+-1\+-1/ { print $1; exit }')
        ffmpeg -v fatal -y -f x11grab -draw_mouse 0 -window_id "$hidden" -i "$DISPLAY" -frames:v 1 "$pictures-canvas.png"
    else
        import -window root -crop 50%x50%+$((26 * scale / 10))+$((2 * scale)) +repage "$pictures-canvas.png"
    fi
    identify -format %# "$pictures-canvas.png"
}
canvas_differs_from() { [ "$(canvas)" != "$1" ]; }

rm -rf "$folder"
mkdir "$folder"
cp "$(dirname "$0")/../../resources/examples/two-mass.oscilla" "$model"
# Windows takes a user's file types together with the system's, and Wine only the latter.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
wine start 'C:\Vorlesung ä λ\Modell ω.oscilla'
eventually "no window opened." has_window 'Modell.*Oscilla'
sleep 8
screenshot opened

to 43 142
xdotool mousedown 1
to 150 200
to 400 550
to 420 600
xdotool mouseup 1 sleep 2 key ctrl+s
eventually "the dropped mass was not saved." has_masses 3

still=$(canvas)
xdotool key space
eventually "nothing moves." canvas_differs_from "$still"
sleep 3
screenshot playing
xdotool key space key ctrl+1 sleep 6
screenshot equations

xdotool key ctrl+1 key ctrl+e
eventually "no dialog for exports opened." has_window '^Export'
sleep 4
screenshot export
xdotool key Return sleep 6
screenshot file-dialog
xdotool key Return
eventually "no video was written." test -s "$video"
frames=$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "$video")
[ "$frames" -ge 30 ] || fail "the video has $frames frames."
cp "$video" "$pictures.mp4"
press "^Export" Escape
eventually "the dialog stays open." lacks_window '^Export'

press 'Modell.*Oscilla' F1
eventually "F1 opened no manual." has_window manual
sleep 3
screenshot manual
press manual alt+F4
press 'Modell.*Oscilla' ctrl+q
eventually "the studio stays open." lacks_window Oscilla
