#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [READER...]]: fuzzes the readers formula, model and measurements, each for that long.
# It needs clang-16 and libclang-rt-16-dev. What it has learnt stays in build/fuzz/corpus for the next run.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-120}
readers=("${@:2}")
[ ${#readers[@]} -gt 0 ] || readers=(formula model measurements)

cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(nproc)"

export LSAN_OPTIONS=suppressions=$PWD/tests/leaks.supp:print_suppressions=0
status=0
for reader in "${readers[@]}"; do
    corpus=build/fuzz/corpus/$reader
    mkdir -p "$corpus" build/fuzz/findings
    case $reader in
        model) cp resources/examples/*.oscilla tests/core/model/*.oscilla "$corpus" ;;
        measurements) cp tests/core/identification/*.xlsx "$corpus" ;;
    esac
    OSCILLA_READER=$reader UBSAN_OPTIONS=print_stacktrace=1 nice build/fuzz/bin/fuzzer "$corpus" "tests/fuzz/samples/$reader" \
        -max_total_time="$seconds" -max_len=8192 -len_control=100 -timeout=30 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="build/fuzz/findings/$reader-" || status=1
done
exit $status
