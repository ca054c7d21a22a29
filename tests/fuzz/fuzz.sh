#!/usr/bin/env bash
# Usage: fuzz.sh BUILD SECONDS [TARGET...]
# Runs the fuzz targets two at a time. Inputs that reach new code are kept in BUILD/corpus for the
# next run; logs and findings go to BUILD/findings.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1") seconds=$2
shift 2
(($#)) || set -- levels replays lurd bots snake_levels messages codes

seed() {
    local corpus=$build/corpus file encoding
    mkdir -p "$corpus"/{levels,lurd,replays,bots,snake_levels,messages,codes} "$build/findings"
    cp "$here"/../fixtures/{v1,v2/replays}/*.quartet-replay "$corpus/replays"
    cp "$here"/../fixtures/v1/levels/*/files/*.sok "$corpus/levels"
    printf '\f#####\n#@$.#\n#####\n\fR\n' >"$corpus/levels/folder"
    (cd "$here/seeds/levels" && cmake -E tar cf "$corpus/levels/all.zip" --format=zip -- *)
    for file in "$here"/seeds/levels/*; do
        gzip -nc "$file" >"$corpus/levels/${file##*/}.gz"
        for encoding in UTF-16 UTF-16BE UTF-32 GB18030 SHIFT_JIS WINDOWS-1252; do
            iconv -c -f UTF-8 -t $encoding "$file" >"$corpus/levels/$encoding-${file##*/}" || true
        done
    done
}

fuzz() {
    local log=$build/findings/$1.log TIMEFORMAT='%0U s user, %0S s system'
    if { time nice -n 5 "$build/bin/fuzz_$1" "$build/corpus/$1" "$here/seeds/$1" \
        -dict="$here/seeds/$1.dict" -max_total_time="$seconds" -max_len=4096 -len_control=10 -timeout=120 \
        -malloc_limit_mb=1024 -print_final_stats=1 -artifact_prefix="$build/findings/$1-"; } 2>"$log"; then
        echo "$1: no finding in $(awk '/number_of_executed_units/ { print $2 }' "$log") inputs," \
            "$(tail -n 1 "$log")"
    else
        echo "$1: a finding, see $log"
        return 1
    fi
}

seed
export build seconds here LC_ALL=C.UTF-8 UBSAN_OPTIONS=print_stacktrace=1
export ASAN_OPTIONS=quarantine_size_mb=32:malloc_context_size=8
export -f fuzz
printf '%s\n' "$@" | xargs -P 2 -n 1 bash -c 'fuzz "$1"' fuzz || exit 1
