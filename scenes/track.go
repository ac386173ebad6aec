package scenes

import (
	"cmp"
	"iter"
	"sort"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
)

const (
	// historyFrames holds ten seconds at 200 fps.
	historyFrames = 2048

	// Figures cover the last two seconds, and change four times a second.
	readingEvery = 250 * time.Millisecond
	readings     = 8
)

// A track is a lane with a memory, for graphs and steady figures.
type track struct {
	*lane.Lane
	emulated *lane.Emulated              // nil for the window's own loop
	own      timing.Config               // fields set here ignore the controls
	position func(alpha float64) float64 // of what its world draws
	now      time.Duration               // the timeline as the track shows it

	history [historyFrames]moment
	frames  int

	recent   lane.Meter
	total    lane.Meter
	meters   [readings]lane.Meter
	metered  int
	meterDue time.Duration
}

// A moment is a finished frame.
type moment struct {
	lane.Record
	end      time.Duration
	position float64
	seen     time.Duration // the game time at which it appeared
	settled  time.Duration // simulation time drawn or dropped
	debt     time.Duration // just before it ended
}

func newTrack(e *lane.Emulated) *track { return &track{Lane: &e.Lane, emulated: e} }

func (t *track) configure(c timing.Config) {
	c.Strategy, c.MaxFrame = cmp.Or(t.own.Strategy, c.Strategy), cmp.Or(t.own.MaxFrame, c.MaxFrame)
	_ = t.Loop.Configure(c) // New checked the flags, and controls offer only valid values
}

// remember keeps the lane's last frame, which appeared late after it began.
func (t *track) remember(end, late time.Duration) {
	m := moment{Record: t.Last, end: end, seen: t.Last.Due + late, settled: t.Last.Drawn + t.Meter.Dropped, debt: end - t.latest().settled}
	if t.position != nil {
		m.position = t.position(t.Last.Alpha)
	}
	t.history[t.frames%historyFrames] = m
	t.frames++

	if end >= t.meterDue || t.emulated != nil && t.emulated.Ended() {
		oldest := &t.meters[t.metered%readings]
		t.recent, t.total = t.Meter.Since(oldest), t.Meter.Since(&lane.Meter{})
		*oldest = t.Meter
		t.metered, t.meterDue = t.metered+1, (end/readingEvery+1)*readingEvery
	}
}

// latest is the frame on show: the zero moment before the first.
func (t *track) latest() *moment { return &t.history[max(t.frames-1, 0)%historyFrames] }

// within yields the frames that ended in the last span of time, oldest first.
func (t *track) within(span time.Duration) iter.Seq[*moment] {
	return func(yield func(*moment) bool) {
		oldest := max(t.frames-historyFrames, 0)
		skip := sort.Search(t.frames-oldest, func(i int) bool {
			return t.history[(oldest+i)%historyFrames].end > t.now-span
		})
		for i := oldest + skip; i < t.frames; i++ {
			if !yield(&t.history[i%historyFrames]) {
				return
			}
		}
	}
}

// waiting is how long the frame in progress has taken so far.
func (t *track) waiting() time.Duration { return t.now - t.latest().end }

// debt is how far the picture is behind the clock, dropped time aside.
func (t *track) debt() time.Duration { return t.now - t.latest().settled }

// speed is the track's recent speed. A spiral has caught up whenever a frame
// starts, so there it is what the last frame simulated over what it took.
func (t *track) speed(stepCost time.Duration) float64 {
	if t.Spirals(stepCost) && t.Last.Length > 0 {
		return min(float64(t.Last.DT)/float64(t.Last.Length), 1)
	}
	return t.recent.Speed()
}
