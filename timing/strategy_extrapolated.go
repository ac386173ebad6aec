package timing

import "time"

// Extrapolated is [Fixed], drawn ahead of the latest state. It is smooth and
// not late, but it guesses, and guesses wrong whenever something turns or stops.
const Extrapolated Strategy = "extrapolated"

var extrapolated = rule{
	name:    Extrapolated,
	banks:   true,
	summary: "Fixed steps, drawn ahead of the latest state: smooth and on time, but wrong at every bounce.",
	pseudocode: `bank += min(time since the last frame, maxFrame)
while bank >= tick:
    previous = current; update(tick); bank -= tick
draw(lerp(previous, current, 1 + bank / tick))`,

	advance: func(l *Loop, dt time.Duration) Frame {
		frame := l.accumulate(dt)
		frame.Alpha++
		return frame
	},
}
