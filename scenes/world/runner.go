package world

import (
	"time"

	"github.com/steplab/steplab/timing"
)

// A Runner moves at one unit a second for ever, so its position is the time
// that it has simulated.
type Runner struct {
	timing.Blend[float64]
}

// Step moves the runner.
func (r *Runner) Step(dt time.Duration) { r.Move(r.Current + dt.Seconds()) }
