#!/usr/bin/env bash
# portable.sh ZIP RESULTS: unpacks the zip into a folder with an awkward name, and uses the command line from there.
set -euo pipefail
results=$2
folder="$WINEPREFIX/drive_c/Übung λ 振 1"

fail() {
    echo "portable: $*" >&2
    exit 1
}

oscilla() { wine "$folder/Oscilla/oscilla.exe" "$@"; }

# ends_with STATUS ARGUMENTS...
ends_with() {
    local status=0
    oscilla "${@:2}" >/dev/null 2>errors || status=$?
    [ "$status" = "$1" ] || fail "oscilla ${*:2} ended with $status: $(cat errors)"
}

rm -rf "$folder"
unzip -q "$1" -d "$folder"
cd "$folder"

x86_64-w64-mingw32-objdump -p Oscilla/oscilla-studio.exe | grep 'Subsystem.*Windows GUI' >/dev/null ||
    fail "the studio would open a console."

model='C:\Übung λ 振 1\Modell ω.oscilla'
ends_with 0 examples two-mass -o "$model"
ends_with 0 simulate "$model" --duration 1 --interval 0.1 -o 'Lauf ä.csv'
oscilla simulate 'Modell ω.oscilla' --duration 1 --interval 0.1 | cmp - 'Lauf ä.csv'
ends_with 0 table 'Lauf ä.csv'
ends_with 0 simulate "$model" --duration 1 --interval 0.1 -o NUL
ends_with 2 simulate "$model"
ends_with 1 analyze 'fehlt ü.oscilla' --language de
grep -q 'fehlt ü.oscilla.*nicht gefunden' errors || fail "the message is garbled: $(cat errors)"

for format in mp4 webm gif; do
    ends_with 0 render "$model" --duration 1 --fps 25 --size 320x240 -o "Film ß.$format"
    frames=$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "Film ß.$format")
    [ "$frames" -ge 25 ] || fail "a second of $format has $frames frames."
done
ends_with 0 render example:double-pendulum --equations --plots -o figure.png
ends_with 0 render "$model" --live -o live.html
ends_with 0 report "$model" -o report.pdf
cp figure.png live.html report.pdf "$results"

# Wine turns SIGINT into Ctrl+C.
mkdir stopped
echo old >stopped/run.csv
env --default-signal wine Oscilla/oscilla.exe simulate example:double-pendulum --duration 1e6 --interval 10 \
    -o stopped/run.csv 2>errors &
until compgen -G 'stopped/.oscilla-*' >/dev/null; do
    kill -0 $!
    sleep 0.2
done
kill -INT $!
status=0
wait $! || status=$?
[[ $status = 1 && $(cat errors) = *cancelled* ]] || fail "Ctrl+C ended it with $status: $(cat errors)"
[ "$(ls -A stopped) $(cat stopped/run.csv)" = "run.csv old" ] || fail "Ctrl+C left: $(ls -A stopped)"
