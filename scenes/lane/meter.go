package lane

import (
	"math"
	"time"

	"github.com/steplab/steplab/timing"
)

// A Meter adds up a lane's finished frames.
type Meter struct {
	Frames    int
	Steps     int
	MaxSteps  int // in one frame
	Clamped   int // frames that dropped time
	Worst     time.Duration
	Real      time.Duration // up to the start of the latest frame
	Busy      time.Duration // the frames' own lengths
	Simulated time.Duration
	Banked    time.Duration
	Dropped   time.Duration

	slips   int
	squares float64 // of slips, in ns²
	shown   int
	ages    float64 // ns
}

func (m *Meter) addFrame(r *Record, totals *timing.Totals) {
	m.Frames++
	m.Steps += r.Steps
	m.MaxSteps = max(m.MaxSteps, r.Steps)
	m.Worst = max(m.Worst, r.DT, r.Length)
	m.Busy += r.Length
	m.Real, m.Simulated, m.Banked, m.Dropped = r.Start, totals.Stepped, totals.Banked, totals.Dropped
	if r.Dropped > 0 {
		m.Clamped++
	}
	if r.Shown {
		m.shown++
		m.ages += float64(r.Due + r.Length - r.Drawn - totals.Dropped)
	}
}

func (m *Meter) addSlip(slip time.Duration) {
	m.slips++
	m.squares += float64(float64(slip) * float64(slip)) // never fused: the same bits on any processor
}

// Since returns the meter of the frames after an earlier reading, without the
// maxima. Banked time counts as simulated, or a short span's speed would flicker
// with the part of a tick left over.
func (m *Meter) Since(earlier *Meter) Meter {
	return Meter{
		Frames:    m.Frames - earlier.Frames,
		Steps:     m.Steps - earlier.Steps,
		Clamped:   m.Clamped - earlier.Clamped,
		Real:      m.Real - earlier.Real,
		Busy:      m.Busy - earlier.Busy,
		Simulated: m.Simulated + m.Banked - earlier.Simulated - earlier.Banked,
		Dropped:   m.Dropped - earlier.Dropped,
		slips:     m.slips - earlier.slips,
		squares:   m.squares - earlier.squares,
		shown:     m.shown - earlier.shown,
		ages:      m.ages - earlier.ages,
	}
}

// Speed is simulated time over real time.
func (m *Meter) Speed() float64 { return ratio(float64(m.Simulated), float64(m.Real)) }

// MeanFrame is the mean length of a frame.
func (m *Meter) MeanFrame() time.Duration {
	return time.Duration(ratio(float64(m.Busy), float64(m.Frames)))
}

// Judder is the root mean square of [Record.Slip].
func (m *Meter) Judder() time.Duration {
	return time.Duration(math.Sqrt(ratio(m.squares, float64(m.slips))))
}

// Lag is the mean age of what is drawn when its frame ends, dropped time aside.
func (m *Meter) Lag() time.Duration { return time.Duration(ratio(m.ages, float64(m.shown))) }

// ratio is zero where there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}
