#!/usr/bin/env bash
# docs/pictures/make.sh [OSCILLA]: makes every picture of the README and the docs anew, with the program itself.
# The screenshots need xvfb-run, xdotool and ffmpeg, and that of the live page Chromium and Selenium.
set -euo pipefail

script=$(realpath "$0")
oscilla=$(realpath "${1:-$(dirname "$script")/../../build/release/bin/oscilla}")
cd "$(dirname "$script")"

# screenshot FILE WINDOW_TITLE
screenshot() {
    local window
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$2" | head -n 1)
    sleep 3 # until the plots or the preview are computed
    eval "$(xdotool getwindowgeometry --shell "$window")"
    ffmpeg -v error -y -f x11grab -draw_mouse 0 -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY+$X,$Y" -frames:v 1 "$1"
}

# On a display of its own, and with nobody's settings.
if [ "${2:-}" = --screenshots ]; then
    XDG_CONFIG_HOME=$(mktemp -d)
    export XDG_CONFIG_HOME
    "$oscilla" example:two-mass &
    studio=$!
    trap 'kill $studio; rm -r "$XDG_CONFIG_HOME"' EXIT
    xdotool mousemove 1279 719
    timeout 30 xdotool search --sync --onlyvisible --name Oscilla windowfocus --sync sleep 2 key space
    screenshot studio.png Oscilla
    xdotool key ctrl+e
    timeout 30 xdotool search --sync --onlyvisible --name '^Export' windowfocus --sync key alt+w alt+q
    screenshot export-dialog.png '^Export'
    kill $studio
    "$oscilla" example:hinged-bar &
    studio=$!
    sleep 3
    timeout 30 xdotool search --sync --onlyvisible --name Oscilla windowfocus --sync key alt+t x
    screenshot exercise-dialog.png '^Exercise'
    exit
fi

"$oscilla" render example:double-pendulum -o animation.gif --duration 5 --size 640x320 --text-size 14 --plots
"$oscilla" render example:double-pendulum -o strobe.png --strobe 9 --duration 0.8 --size 360x360 --no-title
"$oscilla" plot example:two-mass -o bode.png --kind bode --size 480x360 --text-size 12 --no-title
OSCILLA=$oscilla /usr/bin/python3 -B ../../tests/browser/screenshot.py live-page.png
xvfb-run -a -s "-screen 0 1280x720x24" "$script" "$oscilla" --screenshots
