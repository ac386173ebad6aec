package timing

import "time"

// Fixed banks the clamped frame time and spends it in whole ticks, so every
// machine computes the same game. It draws the latest state, which judders
// unless the frame rate matches the tick rate.
const Fixed Strategy = "fixed"

var fixed = rule{
	name:    Fixed,
	banks:   true,
	summary: "Time is banked and spent in whole ticks: every machine plays the same game, some less smoothly.",
	pseudocode: `bank += min(time since the last frame, maxFrame)
while bank >= tick:
    update(tick); bank -= tick
draw(current)`,

	advance: func(l *Loop, dt time.Duration) Frame {
		frame := l.accumulate(dt)
		frame.Alpha = 1
		return frame
	},
}

// oneTick is a tick in the bank's unit, nanoseconds times the tick rate. A
// sixtieth of a second is no whole number of nanoseconds, but here it is exact.
const oneTick = int64(time.Second)

// accumulate is the accumulator. Alpha is the part of a tick left in the bank.
func (l *Loop) accumulate(dt time.Duration) Frame {
	kept, dropped := l.clamp(dt)
	rate := int64(l.config.TickRate)

	// Whole seconds are whole ticks. They bypass the bank, so it cannot overflow.
	l.bank += int64(kept%time.Second) * rate
	steps := int64(kept/time.Second)*rate + l.bank/oneTick
	l.bank %= oneTick

	l.ticks += steps
	return Frame{Steps: int(steps), Step: l.tick, Alpha: float64(l.bank) / float64(oneTick), Dropped: dropped}
}
