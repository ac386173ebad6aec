package timing

import "time"

// SemiFixed cuts the clamped frame time into equal steps of at most one tick.
// No step is dangerously long, but their length still depends on the machine.
const SemiFixed Strategy = "semi-fixed"

var semiFixed = rule{
	name:    SemiFixed,
	summary: "Each frame is cut into steps of at most one tick: safer, but the steps still differ by machine.",
	pseudocode: `dt = min(time since the last frame, maxFrame)
n = ceil(dt / tick)
repeat n times: update(dt / n)
draw(current)`,

	advance: func(l *Loop, dt time.Duration) Frame {
		kept, dropped := l.clamp(dt)
		if kept == 0 {
			return Frame{Alpha: 1}
		}
		steps := (kept-1)/l.tick + 1
		// The nanoseconds that do not divide evenly wait for a later frame.
		l.spare += kept
		step := min(l.spare/steps, l.tick)
		l.spare -= steps * step
		l.stepped += steps * step
		return Frame{Steps: int(steps), Step: step, Alpha: 1, Dropped: dropped}
	},
}
