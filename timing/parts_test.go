package timing_test

import (
	"sync"
	"testing"
	"time"

	"github.com/steplab/steplab/timing"
)

func TestOneStepSeesAPress(t *testing.T) {
	loop := newLoop(t, timing.Config{Strategy: timing.Fixed})
	var jump timing.Latch
	jump.Press()
	seen := 0
	for i, dt := range []time.Duration{ms, 34 * ms} {
		frame := loop.Advance(dt)
		if frame.Steps != 2*i {
			t.Fatalf("frame %d ran %d steps", i, frame.Steps)
		}
		for range frame.Steps {
			if jump.Take() {
				seen++
			}
		}
	}
	if seen != 1 {
		t.Errorf("%d steps saw the press", seen)
	}
}

func TestLatchLosesNoPressFromOtherGoroutines(t *testing.T) {
	var latch timing.Latch
	var pressing sync.WaitGroup
	for range 100 {
		pressing.Go(latch.Press)
	}
	pressing.Wait()
	taken := 0
	for latch.Take() {
		taken++
	}
	if taken != 100 {
		t.Errorf("took %d of 100 presses", taken)
	}
}

func TestBlendDoesNotCrossATeleport(t *testing.T) {
	var x timing.Blend[float32]
	if x.Teleport(100); x.At(0.5) != 100 {
		t.Errorf("drawn at %v", x.At(0.5))
	}
	if x.Move(110); x.At(0) != 100 || x.At(0.5) != 105 || x.At(1) != 110 || x.At(1.5) != 115 {
		t.Errorf("%+v does not blend in a line", x)
	}
}

func TestSummary(t *testing.T) {
	var stats timing.Stats
	if got := stats.Summary(); got != (timing.Summary{}) {
		t.Errorf("no frames gave %+v", got)
	}
	stats.Add(time.Hour) // pushed out by the rest
	for n := range 1000 {
		switch {
		case n < 10:
			stats.Add(100 * ms)
		case n < 20:
			stats.Add(20 * ms) // twice the median, and no more
		default:
			stats.Add(10 * ms)
		}
	}
	want := timing.Summary{Frames: 1000, Mean: 11 * ms, Median: 10 * ms, P99: 20 * ms, Max: 100 * ms, OnePercentLow: 10, Hitches: 10}
	if got := stats.Summary(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSummarizeLeavesItsInputAlone(t *testing.T) {
	frames := []time.Duration{3 * ms, ms, 2 * ms}
	if median := timing.Summarize(frames).Median; median != 2*ms || frames[0] != 3*ms {
		t.Errorf("the median is %v, and the frames are now %v", median, frames)
	}
}
