#!/usr/bin/env bash
# Usage: run.sh [judder|pacing|window|headless|drift]...
# Prints the figures of docs/performance.md, each beside its peer or baseline.
# Linux only, on an otherwise idle machine. drift takes ten minutes, and runs
# only when it is named.
# shellcheck source=packaging/lib.sh
. "$(dirname "$0")/../packaging/lib.sh"
export LC_ALL=C
steplab=$root/bin/steplab

# measure COMMAND... prints a command's time in seconds and its peak memory in MB.
measure() {
	env time -f '%e %M' -o "$work/time" "$@" >/dev/null
	awk '{ print $1, int($2 / 1024) }' "$work/time"
}

go_bench() { go test -run '^$' -bench "$@" | grep '^Benchmark'; }

judder() {
	echo "Judder in ms on synthetic displays, measured now; the clock is off by up to 1 ms."
	"$steplab" compare --strategy fixed,interpolated,smoothed --fps 30,59.94,144,360 --clock-noise 1ms --format csv |
		awk -F, 'NR > 1 { printf "  %-13s %6s Hz %8.4f\n", $1, $2, $8 }'

	local scorer=${STEPLAB_SHARED:-../shared}/judder
	if [ ! -f "$scorer/score.py" ]; then
		echo "The ten-trace score needs the scorer, in judder/ under \$STEPLAB_SHARED."
		return
	fi
	for strategy in interpolated smoothed; do
		echo "Ten synthetic traces, median of 20 seeds, measured now: $strategy"
		python3 "$scorer/score.py" "$steplab" "$strategy" {1..20}
	done
	echo "Quoted from the scorer's notes, not measured now:"
	grep '^|' "$scorer/README.md" | cut -d '|' -f 2,13,14
}

pacing() {
	local library=${SDL3_LIBRARY:-$tools/sdl3/lib/libSDL3.so.0}
	if [ ! -e "$library" ]; then
		command -v micromamba >/dev/null || die "set SDL3_LIBRARY to a libSDL3.so, or install micromamba to fetch one"
		micromamba create -y -q -p "$tools/sdl3" -c conda-forge sdl3
	fi
	echo "Error of the frame interval, all measured now, taking turns."
	go run ./bench/pacing -sdl3 "$library"
}

drift() { go run ./bench/pacing -drift 10m; }

window() {
	need xvfb xdotool wm love time
	xvfb-run -a -s '-screen 0 1920x1080x24' bench/window.sh "$steplab"
}

headless() {
	need time
	local seconds memory
	go_bench Advance ./timing
	for hours in 5 50; do
		read -r seconds memory < <(measure "$steplab" compare --duration "${hours}h")
		# Seven strategies, each at 60, 30 and 10 frames a second.
		awk -v h="$hours" -v s="$seconds" -v m="$memory" \
			'BEGIN { printf "compare over %d h: %.1f million lane-frames a second, %d MB\n", h, 700 * 3600 * h / s / 1e6, m }'
	done

	read -r seconds memory < <(GOMAXPROCS=1 measure "$steplab" compare --duration 24h)
	awk -v s="$seconds" 'BEGIN { printf "compare on one core: %.1f million lane-frames a second\n", 700 * 86400 / s / 1e6 }'

	go_bench Read -benchtime 5x ./timing/capture
	for minutes in 6 60; do
		awk -v frames=$((minutes * 60 * 240)) -f bench/capture.awk >"$work/capture.csv"
		read -r seconds memory < <(measure "$steplab" tune "$work/capture.csv" --step-cost 1ms)
		echo "tune on $minutes minutes at 240 fps: $seconds s, $memory MB"
	done

	for scene in article smoothness; do
		read -r seconds memory < <(measure "$steplab" record --scene $scene --duration 10s -o "$work/film.gif")
		echo "record, a 10 s GIF of $scene: $seconds s, $memory MB"
	done
}

[ $# -gt 0 ] || set -- judder pacing window headless
for part; do
	case $part in
	judder | pacing | window | headless | drift) printf '\n== %s\n' "$part" && "$part" ;;
	*) die "unknown part: $part" ;;
	esac
done
