#!/usr/bin/env bash
# Measures start-up beside cutemaze, then memory and idle CPU. Needs an empty X display.
# Usage: footprint.sh PATH_TO_QUARTET PATH_TO_BENCH_SCALE
set -euo pipefail
quartet=$1
bench_scale=$2
rounds=21
idle_seconds=5

scratch=$(mktemp -d)
export HOME=$scratch XDG_RUNTIME_DIR=$scratch QUARTET_DATA_DIR=$scratch/data LC_ALL=C.UTF-8
export SDL_AUDIODRIVER=${SDL_AUDIODRIVER:-dummy}
unset XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY QT_QPA_PLATFORM
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT

openbox >/dev/null 2>&1 &
until xprop -root _NET_CLIENT_LIST 2>/dev/null | grep -q 'window id'; do sleep 0.1; done
# One line arrives whenever the window manager takes on a window or lets it go.
mkfifo "$scratch/windows"
stdbuf -oL xprop -root -spy _NET_CLIENT_LIST >"$scratch/windows" &
exec {windows}<"$scratch/windows"

await_windows() {
    local line
    while read -r -t 20 -u "$windows" line; do
        if [[ $1 == some && $line == *0x* || $1 == none && $line != *0x* ]]; then return; fi
    done
    echo "footprint: gave up waiting for a window" >&2
    exit 1
}

# Sets pid, and waited: the microseconds until its window appeared.
launch() {
    local start=${EPOCHREALTIME/./}
    "$@" >/dev/null 2>&1 &
    pid=$!
    await_windows some
    waited=$((${EPOCHREALTIME/./} - start))
}

close() {
    kill "$pid"
    wait "$pid" || true
    await_windows none
}

median() { printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"; }
peak_mib() { awk '/^VmHWM/ { printf "%.1f", $2 / 1024 }' "/proc/$pid/status"; }
cpu_ns() { cat /proc/"$pid"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }

report() {
    local before
    before=$(cpu_ns)
    sleep $idle_seconds
    printf '  %-18s peak %s MiB, %d microseconds of CPU in %d s\n' "$1" "$(peak_mib)" \
        $((($(cpu_ns) - before) / 1000)) $idle_seconds
    close
}

QT_QPA_PLATFORM=offscreen "$bench_scale" --fill "$scratch/full"
ours=() full=() theirs=()
for ((round = 0; round < rounds; ++round)); do
    launch "$quartet" && ours+=("$waited") && sleep 0.3 && close
    launch "$quartet" --data-dir "$scratch/full" && full+=("$waited") && sleep 0.3 && close
    launch cutemaze && theirs+=("$waited") && sleep 0.3 && close
done
compare() {
    awk -v name="$1" -v ours="$(median "${@:2}")" -v theirs="$(median "${theirs[@]}")" 'BEGIN {
        printf "  %-18s quartet %.0f ms, cutemaze %.0f ms, ratio %.2f\n",
            name, ours / 1000, theirs / 1000, ours / theirs }'
}
echo "First window, median of $rounds; much is 100,000 results and 50,000 levels"
compare "Nothing stored" "${ours[@]}"
compare "Much stored" "${full[@]}"

echo "Resident memory and idle CPU"
xdotool mousemove 0 0
launch "$quartet"
sleep 4
report "Resting on Home"
games=(snake duel fish sokoban)
for index in "${!games[@]}"; do
    # The whole way in from Home, a second of play, and a pause in which the sound device closes.
    rm -rf "$QUARTET_DATA_DIR"
    launch "$quartet"
    sleep 0.5
    for ((card = 0; card < index; ++card)); do xdotool key Right; done
    xdotool key Return sleep 0.5 key Return sleep 0.5 key space sleep 1 key p sleep 3
    report "${games[index]}, paused"
done
