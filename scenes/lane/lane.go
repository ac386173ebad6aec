// Package lane runs one strategy, with one world, on one machine, and measures
// the result. The window, compare, tune and record all use this one runner.
//
// A [Lane] is told when its frames begin and end. An [Emulated] lane works that
// out for itself, from a frame rate or a capture and a [Machine].
package lane

import (
	"time"

	"github.com/steplab/steplab/timing"
)

// A World is whatever a lane simulates.
type World interface {
	Step(dt time.Duration)
}

// A Record is one frame of a lane.
type Record struct {
	timing.Frame
	Number int           // from 1
	Start  time.Duration // on the timeline that all lanes share
	Length time.Duration // how long this frame took
	DT     time.Duration // how long the one before took, as measured
	Due    time.Duration // the simulation time that a perfect machine would draw
	Drawn  time.Duration // the simulation time drawn
	Shown  bool          // the frame reached the display
	Slip   time.Duration // motion drawn minus time passed, since the last frame shown
}

// A Lane is a loop, its world and its measurements.
type Lane struct {
	Name  string
	Loop  timing.Loop
	World World // may be nil, to measure timing alone

	Last    Record // the latest finished frame, which is what the lane shows
	Current Record // the frame in progress, while Busy
	Busy    bool
	Meter   Meter

	totals    timing.Totals // as of Current
	lastShown time.Duration // Drawn of the latest frame shown
	hasShown  bool
}

// Begin starts a frame: the strategy gets dt and decides on its steps.
func (l *Lane) Begin(start, dt time.Duration) {
	c := &l.Current
	c.Frame = l.Loop.Advance(dt)
	l.totals = l.Loop.Totals()
	c.Number, c.Start, c.DT = l.Last.Number+1, start, dt
	c.Due, c.Drawn = l.totals.Elapsed, l.Loop.Drawn()
	l.Busy = true
}

// Finish runs the frame's steps and ends it. It reaches the display shownAfter
// the last frame that did, or never if that is zero.
func (l *Lane) Finish(length, shownAfter time.Duration) {
	if l.World != nil {
		for range l.Current.Steps {
			l.World.Step(l.Current.Step)
		}
	}
	l.Last, l.Busy = l.Current, false
	r := &l.Last
	r.Length, r.Shown = length, shownAfter > 0
	if r.Shown {
		if l.hasShown {
			r.Slip = r.Drawn - l.lastShown - shownAfter
			l.Meter.addSlip(r.Slip)
		}
		l.lastShown, l.hasShown = r.Drawn, true
	}
	l.Meter.addFrame(r, &l.totals)
}

// Spirals reports whether each frame must take longer than the one before: the
// strategy answers a long frame with more steps, each step costs at least the
// time it simulates, and no clamp stops it.
func (l *Lane) Spirals(stepCost time.Duration) bool {
	config := l.Loop.Config()
	return config.MaxFrame == timing.NoClamp && Load(stepCost, config.TickRate) >= 1 && l.Current.Steps > 1
}

// Load is the cost of a step over the length of a tick: the share of a CPU that
// the steps need. The spiral of death starts at 1.
func Load(stepCost time.Duration, tickRate int) float64 {
	return (stepCost * time.Duration(tickRate)).Seconds()
}

// SettledFrame predicts an accumulator's mean frame time, where idle is a
// frame's length with no steps. It is false if frames grow without bound.
func SettledFrame(idle time.Duration, load float64, maxFrame time.Duration) (time.Duration, bool) {
	if load < 1 {
		if settled := float64(idle) / (1 - load); settled <= float64(maxFrame) {
			return time.Duration(settled), true
		}
	}
	if maxFrame == timing.NoClamp {
		return 0, false
	}
	return idle + time.Duration(load*float64(maxFrame)), true
}

// Ms converts a time to milliseconds, the unit of every figure shown.
func Ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
