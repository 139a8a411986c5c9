#!/usr/bin/env bash
# xvfb-run tests/widgets/under-wayland.sh COMMAND...: runs a Qt program as a client of a Weston of its own.
# Weston takes its pointer from the X screen, so xdotool reaches the program through the compositor.
# It learns the pointer's place only as that enters its window, and may miss an entry while it starts. So its window
# covers only the left third of the screen, and the pointer starts outside, in the middle.
set -euo pipefail

XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
cat >"$XDG_RUNTIME_DIR/weston.ini" <<'INI'
[core]
idle-time=0
[shell]
panel-position=none
startup-animation=none
INI
read -r width height < <(xdotool getdisplaygeometry)
env -u WAYLAND_DISPLAY weston --backend=x11-backend.so --use-pixman --width=$((width / 3)) --height="$height" \
    --socket=oscilla --config="$XDG_RUNTIME_DIR/weston.ini" >"$XDG_RUNTIME_DIR/log" 2>&1 &
compositor=$!
trap 'kill "$compositor"; wait "$compositor" || true; rm -rf "$XDG_RUNTIME_DIR"' EXIT

until [ -S "$XDG_RUNTIME_DIR/oscilla" ]; do
    kill -0 "$compositor" || { cat "$XDG_RUNTIME_DIR/log"; exit 1; }
    sleep 0.05
done
WAYLAND_DISPLAY=oscilla QT_QPA_PLATFORM=wayland "$@"
