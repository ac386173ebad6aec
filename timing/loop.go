package timing

import (
	"fmt"
	"time"

	"github.com/steplab/steplab/timing/internal/smooth"
)

// A Frame says what to do in one pass of the game loop.
type Frame struct {
	// Steps is how many times to update the game. It may be zero.
	Steps int

	// Step is the time that each update simulates. A tick that is no whole
	// number of nanoseconds is rounded up here, but counted exactly.
	Step time.Duration

	// Alpha is where to draw, for [Lerp] or [Blend.At]: 0 is the state before
	// the latest step and 1 the state after it. Only [Extrapolated] passes 1.
	Alpha float64

	// Dropped is the time that the clamp threw away in this frame.
	Dropped time.Duration
}

// A Loop turns frame times into simulation steps. It never reads a clock, so
// the same frame times always give the same steps. The zero Loop is ready to
// use, with the defaults of [Config].
type Loop struct {
	config  Config
	advance func(*Loop, time.Duration) Frame // nil until first use
	tick    time.Duration
	speed   speed
	alpha   float64 // of the latest frame

	// Time is in exactly one of these places; see Totals.
	filter  smooth.Filter
	carried time.Duration // banked under earlier settings; joins the next frame
	spare   time.Duration // too little to share among equal steps
	bank    int64         // less than oneTick
	ticks   int64         // run under the present settings
	stepped time.Duration // run in any other way
	dropped time.Duration
	elapsed time.Duration
}

// Configure replaces all of the loop's settings, before it starts or between
// any two frames; banked time is kept. On an error nothing changes.
func (l *Loop) Configure(c Config) error {
	c = c.withDefaults()
	if err := c.check(); err != nil {
		return fmt.Errorf("timing: %w", err)
	}
	l.adopt(c)
	return nil
}

// Config returns the settings in force, with the defaults filled in.
func (l *Loop) Config() Config { return l.config.withDefaults() }

func (l *Loop) adopt(c Config) {
	if c.Strategy != l.config.Strategy || c.TickRate != l.config.TickRate {
		totals := l.Totals()
		l.stepped, l.carried = totals.Stepped, totals.Banked
		l.ticks, l.bank, l.spare, l.filter = 0, 0, 0, smooth.Filter{}
	}
	l.config, l.advance = c, c.Strategy.rule().advance
	l.tick = (time.Second-1)/time.Duration(c.TickRate) + 1
}

// Advance takes the time since the previous frame and says what to do in this
// one. A negative time counts as none.
func (l *Loop) Advance(dt time.Duration) Frame {
	if l.advance == nil {
		l.adopt(l.Config())
	}
	if l.speed.paused {
		return Frame{Step: l.tick, Alpha: l.alpha}
	}
	dt = l.speed.apply(max(dt, 0), l.tick)
	l.elapsed += dt
	if l.carried != 0 {
		dt, l.carried = max(dt+l.carried, 0), min(dt+l.carried, 0)
	}
	frame := l.advance(l, dt)
	l.alpha = frame.Alpha
	l.dropped += frame.Dropped
	return frame
}

// clamp splits a frame's time into what is simulated and what is dropped. It
// is the cure for the spiral of death: it bounds the steps, so a slow frame
// cannot make the next one slower.
func (l *Loop) clamp(dt time.Duration) (kept, dropped time.Duration) {
	kept = min(dt, l.config.MaxFrame)
	return kept, dt - kept
}
