package timing

import "time"

// Smoothed is [Interpolated], fed frame times with the measuring noise taken
// out. It is the default: a display shows frames far more evenly than a program
// can time them, and this strategy moves the game by what the display does.
const Smoothed Strategy = "smoothed"

var smoothed = rule{
	name:    Smoothed,
	banks:   true,
	summary: "Interpolation, fed frame times with the clock's noise taken out: the smoothest of them all.",
	pseudocode: `bank += min(denoise(time since the last frame), maxFrame)
while bank >= tick:
    previous = current; update(tick); bank -= tick
draw(lerp(previous, current, bank / tick))`,

	advance: func(l *Loop, dt time.Duration) Frame {
		return l.accumulate(l.filter.Next(dt))
	},
}
