package world

import "time"

const (
	// TrialLength is how long a pitfall runs.
	TrialLength = time.Second

	// trialCycle leaves its result on show for a while before the next run.
	trialCycle = 4 * time.Second

	// maxSamples bounds a trial's path; finer steps are thinned out.
	maxSamples = 128
)

// A Sample is a position at a time.
type Sample struct{ T, X float64 }

// A Trial is one run of a pitfall.
type Trial struct {
	// Error is the distance from the exact solution in the latest complete
	// run, in px. It is valid once Measured.
	Error    float64
	Measured bool

	Peak float64 // the highest position in this run

	pitfall *Pitfall
	body    Body
	age     time.Duration
	miss    float64
	samples [maxSamples + 2]Sample
	sampled int
}

// Path returns the positions of this run so far. It is never empty.
func (t *Trial) Path() []Sample { return t.samples[:t.sampled] }

func (t *Trial) restart() {
	t.body, t.age, t.miss, t.Peak = t.pitfall.start, 0, 0, 0
	t.samples[0], t.sampled = Sample{X: t.body.X}, 1
}

func (t *Trial) step(dt time.Duration) {
	// A run ends with the step that comes nearest its length.
	running := t.age+dt/2 < TrialLength || t.age == 0
	t.age += dt
	switch {
	case running:
		t.body = t.pitfall.step(t.body, dt.Seconds())
		t.Peak = max(t.Peak, t.body.X)
		t.miss = t.pitfall.miss(t, t.body)
		if int(t.age*maxSamples/TrialLength) >= t.sampled && t.sampled < len(t.samples) {
			t.samples[t.sampled] = Sample{t.age.Seconds(), t.body.X}
			t.sampled++
		}
	default:
		t.Error, t.Measured = t.miss, true
		if t.age+dt/2 >= trialCycle {
			t.restart()
		}
	}
}
