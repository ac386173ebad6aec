# shellcheck shell=bash
# A private X display, and ways to drive the window on it.

scenes=(article strategies spiral smoothness pitfalls live replay)

start_display() {
	need xvfb wm xdotool imagemagick
	mkfifo display-number
	Xvfb -displayfd 4 -screen 0 1440x900x24 -nolisten tcp -noreset 4>display-number 3>&- &
	at_exit "kill $!"
	DISPLAY=:$(head -n 1 display-number)
	export DISPLAY
	openbox 3>&- &
	at_exit "kill $!"
}

# launch COMMAND... starts the program, then sets $pid and $window. If the claim
# fails with the window open, it is closed so that the next claim finds its own.
launch() {
	"$@" &
	pid=$!
	trap '[ $? = 0 ] || xdotool windowkill "$window"' EXIT
	# A search dies if any window closes during it, as Wine's own do, so it is repeated.
	window=$(timeout 60 sh -c 'until xdotool search --onlyvisible --name ^Steplab; do sleep 0.2; done' | head -n 1)
	timeout 10 xdotool windowactivate --sync "$window"
	sleep 1
}

# screenshot NAME
screenshot() { timeout 20 import -window "$window" "$RESULTS/$1.png"; }

# shows_every_scene NAME COMMAND... presses each scene's key and takes a
# screenshot, which must be neither blank nor the scene before.
shows_every_scene() {
	local i shot previous=
	launch "${@:2}" --duration 60s
	for i in "${!scenes[@]}"; do
		xdotool key $((i + 1)) sleep 1.5
		screenshot "$1-${scenes[i]}"
		shot=$RESULTS/$1-${scenes[i]}.png
		[ "$(identify -format %k "$shot")" -gt 100 ]
		[ -z "$previous" ] || [ "$(differing_pixels "$previous" "$shot")" -gt 1000 ]
		previous=$shot
	done
	xdotool key Escape
	wait "$pid"
}

# differing_pixels A B counts the pixels that the eye could tell apart.
differing_pixels() {
	convert "$1" "$2" -alpha off -compose difference -composite -threshold 5% \
		-fill white +opaque black -format '%[fx:round(mean*w*h)]' info:
}

# slider_slows_frames COMMAND... drags the live scene's delay slider, then reads
# the effect from the frame log.
slider_slows_frames() {
	# Along the slider, in the window at its opening size.
	local from=(1024 297) to=(1190 297)
	launch "$@" --scene live --duration 60s --log drag.csv
	xdotool sleep 1 mousemove --window "$window" "${from[@]}" sleep 0.3 mousedown 1 sleep 0.3 \
		mousemove --window "$window" "${to[@]}" sleep 0.3 mouseup 1 sleep 2
	screenshot drag
	xdotool key Escape
	wait "$pid"
	local before after
	before=$(sed -n 2,10p drag.csv | median_dt)
	after=$(tail -n 9 drag.csv | median_dt)
	[ "$after" -gt $((before + 20)) ]
}

# median_dt prints the middle dt_ms of nine log rows, in whole milliseconds.
median_dt() { cut -d , -f 5 | sort -n | sed -n 5p | cut -d . -f 1; }
