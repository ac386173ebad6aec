package timing

import "time"

// PerFrame runs one tick per frame, whatever the clock says. The game is as
// fast as the frame rate, and neither the clamp nor the time scale reaches it.
const PerFrame Strategy = "frame"

var perFrame = rule{
	name:    PerFrame,
	summary: "One tick per frame: the game runs only as fast as the machine draws.",
	pseudocode: `update(tick)  // the clock is never read
draw(current)`,

	advance: func(l *Loop, _ time.Duration) Frame {
		l.ticks++
		return Frame{Steps: 1, Step: l.tick, Alpha: 1}
	},
}
