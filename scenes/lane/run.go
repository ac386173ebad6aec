package lane

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Forever is a duration that no run reaches.
const Forever time.Duration = math.MaxInt64

// hopeless is the frame time at which a spiral has made its point. Without it
// a long capture would run on until its frames outlasted the universe.
const hopeless = time.Minute

// ErrTooLong ends a run long before its arithmetic could overflow.
var ErrTooLong = errors.New("the run would last over two years of emulated time: lower the delay or the step cost")

const longest = 2 * 365 * 24 * time.Hour

// Run plays the lane as fast as it can, through the frame that starts at
// duration or to the end of its capture. The log may be nil.
func (e *Emulated) Run(ctx context.Context, duration time.Duration, log *Log) error {
	const checkEvery = 1 << 14 // frames and steps
	checked := 0
	for e.start <= duration && e.Next(Forever) {
		if log != nil {
			if err := log.Add(&e.Lane); err != nil {
				return err
			}
		}
		if e.Last.Length > hopeless && e.Spirals(e.machine.StepCost) {
			break
		}
		if e.start > longest {
			return ErrTooLong
		}
		if work := e.Meter.Frames + e.Meter.Steps; work-checked > checkEvery {
			if checked = work; ctx.Err() != nil {
				return context.Cause(ctx)
			}
		}
	}
	if e.Spirals(e.machine.StepCost) {
		// Each frame starts level with the clock and ends far behind it, so
		// the speed is only honest at the end.
		e.Meter.Real += e.Last.Length
	}
	return nil
}

// RunAll calls run for 0 to n-1 and returns the first error. Lanes share nothing
// that changes, so they may take every core; but with a log they go in order.
func RunAll(n int, log *Log, run func(i int) error) error {
	cores := runtime.GOMAXPROCS(0)
	if log != nil {
		cores = 1
	}
	errs := make([]error, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range cores {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
				if errs[i] = run(i); errs[i] != nil {
					return
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}
