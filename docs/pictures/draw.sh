#!/usr/bin/env bash
# Draws the pictures of the README and the docs. `make pictures` runs it.
set -euo pipefail
cd "$(dirname "$0")"
record() { ../../bin/steplab record "$@"; }

record --scene article --strategy variable --duration 9s --size 1080x640 --gif-rate 25 -o article.gif
record --scene spiral -o spiral.png
record --scene article --duration 2s --size 960x600 --no-panel -o frame.png
record --scene strategies --size 960x600 --no-panel -o strategies.png
record --scene smoothness --size 960x600 --no-panel -o smoothness.png
record --scene pitfalls --duration 2s --size 960x600 --no-panel -o pitfalls.png
record --scene replay --duration 4500ms -o replay.png
