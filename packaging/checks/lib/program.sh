# shellcheck shell=bash
# Smoke tests for any build. Each takes the command that runs the program, and
# leaves its files in the current folder.

commands_work() {
	rm -f frames.csv scene.png
	[ "$("$@" --version)" = "steplab $VERSION" ]
	"$@" compare --format json >compare.json
	grep -q '"judder_ms"' compare.json
	"$@" compare --fps 50 --strategy fixed --jitter 2ms --duration 10s --log frames.csv
	"$@" tune frames.csv
	"$@" record --duration 1s -o scene.png
	[ -s scene.png ]
}

window_works() {
	rm -f live.csv
	"$@" --scene live --duration 2s --log live.csv
	[ "$(wc -l <live.csv)" -gt 10 ]
}
