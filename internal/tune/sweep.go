// Package tune replays a capture under many tick rates and clamps, and picks
// one by the rule in docs/captures.md.
package tune

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

const ms = time.Millisecond

// The sweep covers the settings that games really use.
var (
	tickRates = []int{10, 20, 30, 60, 120, 240}
	maxFrames = []time.Duration{50 * ms, 100 * ms, 250 * ms, 500 * ms, timing.NoClamp}
)

// A Trial is one loop's run over the whole capture.
type Trial struct {
	timing.Config
	lane.Meter
	Load    float64 // the share of a CPU that the steps ask for
	Spirals bool
}

// CPU is the share of the time that went on steps.
func (t *Trial) CPU(stepCost time.Duration) float64 {
	return float64(t.Steps) * float64(stepCost) / float64(max(t.Busy, 1))
}

// A Study is a capture on a machine.
type Study struct {
	Capture *capture.Capture
	Machine lane.Machine
}

// Sweep tries every usual tick rate with every usual clamp, and those of the
// user's own configuration, in rising order.
func (s *Study) Sweep(ctx context.Context, own timing.Config) ([]Trial, error) {
	var configs []timing.Config
	for _, rate := range including(tickRates, own.TickRate) {
		for _, clamp := range including(maxFrames, own.MaxFrame) {
			// Interpolation, so that judder and lag are those of a good loop.
			configs = append(configs, timing.Config{Strategy: timing.Interpolated, TickRate: rate, MaxFrame: clamp})
		}
	}
	return s.try(ctx, configs)
}

func including[T cmp.Ordered](values []T, extra T) []T {
	return slices.Compact(slices.Sorted(slices.Values(append([]T{extra}, values...))))
}

// try runs the configurations, on every core.
func (s *Study) try(ctx context.Context, configs []timing.Config) ([]Trial, error) {
	trials := make([]Trial, len(configs))
	return trials, lane.RunAll(len(configs), nil, func(i int) (err error) {
		trials[i], err = s.run(ctx, configs[i])
		return err
	})
}

func (s *Study) run(ctx context.Context, config timing.Config) (Trial, error) {
	l := lane.OnCapture(lane.Lane{}, &s.Machine, s.Capture, 0)
	if err := l.Loop.Configure(config); err != nil {
		return Trial{}, err
	}
	err := l.Run(ctx, lane.Forever, nil)
	return Trial{config, l.Meter, lane.Load(s.Machine.StepCost, config.TickRate), l.Spirals(s.Machine.StepCost)}, err
}
