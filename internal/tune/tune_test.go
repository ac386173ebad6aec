package tune_test

import (
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/tune"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

const ms = time.Millisecond

// steady is a capture of even frames, and then some hitches far apart.
func steady(frame time.Duration, hitches ...time.Duration) *capture.Capture {
	c := &capture.Capture{Frames: make([]capture.Frame, 2000)}
	for i := range c.Frames {
		c.Frames[i].Time = frame
	}
	for i, hitch := range hitches {
		c.Frames[100*(i+1)].Time = hitch
	}
	return c
}

func noisy() *capture.Capture {
	c := steady(0)
	c.HasDisplay = true
	noise := func(n int) time.Duration { return time.Duration(uint32(n*n) * 2654435761 % 1e6) }
	for i := range c.Frames {
		c.Frames[i] = capture.Frame{Time: 16*ms + noise(i+1) - noise(i), Shown: 16 * ms}
	}
	return c
}

func TestAdvice(t *testing.T) {
	interpolated := func(rate int, clamp time.Duration) timing.Config {
		return timing.Config{Strategy: timing.Interpolated, TickRate: rate, MaxFrame: clamp}
	}
	for name, c := range map[string]struct {
		capture *capture.Capture
		cost    time.Duration
		want    timing.Config
		says    string
	}{
		"free steps":             {steady(16 * ms), 0, interpolated(120, 100*ms), "--step-cost"},
		"cheap steps":            {steady(16 * ms), 2 * ms, interpolated(60, 100*ms), "not worth the extra steps"},
		"dear steps":             {steady(16 * ms), 10 * ms, interpolated(30, 100*ms), "At 60 Hz steps would take 60%"},
		"barely possible":        {steady(16 * ms), 70 * ms, interpolated(10, 100*ms), "make the step cheaper"},
		"hitches are kept":       {steady(16*ms, 200*ms, 180*ms), 2 * ms, interpolated(60, 250*ms), "A 100 ms clamp would drop"},
		"a loading stall is cut": {steady(16*ms, 5*time.Second), 2 * ms, interpolated(60, 100*ms), "cuts 1 of 2000"},
		"a noisy clock":          {noisy(), 0, timing.Config{Strategy: timing.Smoothed, TickRate: 120, MaxFrame: 100 * ms}, "Smoothing pays"},
		"fixed wins by luck":     {steady(3500 * time.Microsecond), 60 * ms, interpolated(10, 100*ms), "Fixed does better only"},
		"impossible steps":       {steady(16 * ms), 120 * ms, timing.Config{}, "Make the step cheaper"},
		"impossible frames":      {steady(time.Second), 0, timing.Config{}, "Make frames cheaper"},
	} {
		study := tune.Study{Capture: c.capture, Machine: lane.Machine{StepCost: c.cost}}
		sweep, err := study.Sweep(t.Context(), new(timing.Loop).Config())
		if err != nil {
			t.Fatal(err)
		}
		advice, err := study.Advise(t.Context(), sweep)
		reasons := strings.Join(advice.Reasons, "\n")
		if err != nil || advice.Config != c.want || advice.KeepsUp != (c.want.TickRate > 0) || !strings.Contains(reasons, c.says) {
			t.Errorf("%s: got %+v, %v; want %+v and %q", name, advice, err, c.want, c.says)
		}
	}
}
