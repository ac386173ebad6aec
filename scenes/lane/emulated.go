package lane

import (
	"time"

	"github.com/steplab/steplab/timing/capture"
)

// An Emulated lane works out how long each frame takes on a [Machine], whose
// settings may change at any time. It opens with a frame that only draws, so
// the strategy's first dt is a whole frame.
type Emulated struct {
	Lane
	machine *Machine

	// Undisturbed frame times come from one of these.
	beat      metronome
	recorded  []capture.Frame // those that have not begun, while a capture plays
	replaying bool
	displays  bool // the capture says when its frames were displayed

	start   time.Duration // of the frame in progress
	due     time.Duration // its deadline, before waiting for a refresh
	clock   time.Duration // the latest reading of the machine's clock
	hitches int           // met so far

	inCapture capture.Frame // the frame in progress, as recorded
	added     time.Duration // to the capture since its last displayed frame
}

// AtRate makes l run on m at a steady frame rate.
func AtRate(l Lane, m *Machine, fps float64) *Emulated {
	return &Emulated{Lane: l, machine: m, beat: newMetronome(fps)}
}

// OnCapture makes l replay a capture on m, from a given frame on.
func OnCapture(l Lane, m *Machine, c *capture.Capture, from int) *Emulated {
	return &Emulated{Lane: l, machine: m, recorded: c.Frames[from:], replaying: true, displays: c.HasDisplay}
}

// SetRate changes the frame rate of a lane made by AtRate.
func (e *Emulated) SetRate(fps float64) {
	if rateOf(fps) != e.beat.rate {
		e.beat = newMetronome(fps)
	}
}

// Period is the lane's undisturbed frame time, or zero for a capture.
func (e *Emulated) Period() time.Duration { return e.beat.whole }

// Ended reports whether a capture has played to its end.
func (e *Emulated) Ended() bool { return e.replaying && len(e.recorded) == 0 && !e.Busy }

// Next finishes one more frame, if one ends by the given time.
func (e *Emulated) Next(by time.Duration) bool {
	if e.start == 0 && !e.Busy && e.Last.Number == 0 {
		opening := e.plan(0)
		if opening.end > by {
			return false
		}
		e.moveTo(opening)
	}
	if !e.Busy {
		if e.Ended() {
			return false
		}
		e.begin()
	}
	p := e.plan(e.Current.Steps)
	if p.end > by {
		return false
	}
	length := p.end - e.start
	e.Finish(length, e.shownAfter(length, p.added))
	e.moveTo(p)
	return true
}

func (e *Emulated) begin() {
	if e.replaying {
		e.inCapture, e.recorded = e.recorded[0], e.recorded[1:]
	}
	reading := max(e.machine.clockAt(e.start), e.clock)
	e.Begin(e.start, reading-e.clock)
	e.clock = reading
}

// A plan is how the frame in progress will end, unless the machine changes.
type plan struct {
	end, due time.Duration
	added    time.Duration // to the undisturbed frame time
	hitches  int
}

func (e *Emulated) plan(steps int) plan {
	m, base := e.machine, e.base()
	added := m.Delay + time.Duration(steps)*m.StepCost + m.JitterAt(e.start)
	added = max(added, -base*9/10) // however strong the jitter, a frame takes some time
	hitches := m.HitchesBefore(e.start+base+added, e.hitches)
	added += time.Duration(hitches) * HitchLength

	end := e.start + base + added
	if m.Refresh == 0 {
		return plan{end, end, added, hitches}
	}
	// Deadlines are absolute while frames meet them, so 60 fps stays 60 fps on
	// a 144 Hz display. A disturbed frame misses, and the count starts again.
	refresh := rateOf(m.Refresh)
	if due := e.due + base; added == 0 && due > e.start+time.Microsecond {
		return plan{refresh.beatFrom(due), due, 0, 0}
	}
	end = refresh.beatFrom(max(end, e.start+time.Microsecond))
	return plan{end, end, added, hitches}
}

// base is the undisturbed length of the frame in progress. In a capture that is
// the next frame's dt; the last frame has no next, and repeats its own.
func (e *Emulated) base() time.Duration {
	switch {
	case !e.replaying:
		return e.beat.period()
	case len(e.recorded) > 0:
		return e.recorded[0].Time
	default:
		return e.inCapture.Time
	}
}

func (e *Emulated) moveTo(p plan) {
	e.start, e.due = p.end, p.due
	e.hitches += p.hitches
	e.beat.advance()
}

// shownAfter is the time from the last displayed frame to this one, or zero.
func (e *Emulated) shownAfter(length, added time.Duration) time.Duration {
	if !e.displays || e.machine.Refresh != 0 {
		if e.replaying && len(e.recorded) == 0 {
			return 0 // the capture stops before this frame's end
		}
		return length
	}
	e.added += added
	if e.inCapture.Shown == 0 {
		return 0
	}
	after := max(e.inCapture.Shown+e.added, 1)
	e.added = 0
	return after
}
