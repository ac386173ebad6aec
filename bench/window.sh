#!/usr/bin/env bash
# Usage: window.sh PROGRAM
# Measures the real window at 1280x720 with no GPU. run.sh gives it a display.
set -euo pipefail
steplab=$1
export SDL_RENDER_DRIVER=software
openbox >/dev/null 2>&1 &
sleep 1

# cpu_ns PID prints the time that all of a process's threads have run.
cpu_ns() { cat /proc/"$1"/task/*/schedstat | awk '{ total += $1 } END { printf "%.0f", total }'; }

# cpu_share PID prints its share of one core, in percent, over the next 10 s.
cpu_share() {
	local before
	before=$(cpu_ns "$1")
	sleep 10
	awk -v ns=$(($(cpu_ns "$1") - before)) 'BEGIN { printf "%.2f", ns / 1e8 }'
}

echo "Each scene's frame, taking turns with an empty clear-and-present:"
go test -run '^$' -bench Frame -benchtime 1200x ./render | grep '^Benchmark'

env -u SDL_RENDER_DRIVER love bench/love 2>/dev/null &
sleep 5
love=$(cpu_share $!)
kill $!

"$steplab" &
sleep 5
ours=$(cpu_share $!)
awk -v a="$ours" -v b="$love" 'BEGIN { printf "CPU at 60 fps: article %s%%, LOVE %s%%, ratio %.2f\n", a, b, a / b }'
awk '/VmHWM/ { printf "Peak memory: %d MB\n", $2 / 1024 }' /proc/$!/status
xdotool key space sleep 1
echo "CPU paused: $(cpu_share $!)%"
xdotool key space getwindowfocus windowminimize --sync
sleep 1
echo "CPU minimised: $(cpu_share $!)%"
kill $!

began=$(date +%s%N)
for _ in {1..10}; do "$steplab" --duration 1ms; done
echo "Start, first frame and exit: $((($(date +%s%N) - began) / 10000000)) ms"
