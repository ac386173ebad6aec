package smooth_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/timing/internal/smooth"
)

// anyFrameTimes draws stretches of noisy frames, long enough to start the
// smoothing, each followed by a few frames of any length at all.
func anyFrameTimes(t *rapid.T) []time.Duration {
	odd := rapid.OneOf(
		rapid.Just[int64](0),
		rapid.Int64Range(0, int64(50*time.Millisecond)),
		rapid.Int64Range(0, int64(2*time.Second)),
		rapid.Int64Range(0, math.MaxInt64),
	)
	var times []time.Duration
	for range rapid.IntRange(1, 6).Draw(t, "stretches") {
		hz := rapid.Float64Range(1, 2000).Draw(t, "hz")
		c := uniform(rapid.Float64Range(0, 5).Draw(t, "noise"))
		if rapid.Bool().Draw(t, "late") {
			c = sometimesLate(c)
		}
		length := fromMs(rapid.Float64Range(1, 300).Draw(t, "frames") * 1000 / hz)
		for _, fr := range (display{steady(hz), c}).run(rapid.Uint64().Draw(t, "seed"), length) {
			times = append(times, fr.measured)
		}
		for _, ns := range rapid.SliceOfN(odd, 0, 5).Draw(t, "odd") {
			times = append(times, time.Duration(ns))
		}
	}
	return times
}

func TestOutputIsNeverNegativeAndZeroGivesZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var f smooth.Filter
		for n, in := range anyFrameTimes(t) {
			if out := f.Next(in); out < 0 || in == 0 && out != 0 {
				t.Fatalf("frame %d: %v came out as %v", n, in, out)
			}
		}
	})
}

func TestHeldIsExactAndSmall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var f smooth.Filter
		var want time.Duration
		for n, in := range anyFrameTimes(t) {
			want += in - f.Next(in)
			if f.Held() != want || want.Abs() > maxDrift {
				t.Fatalf("frame %d: Held is %v, and inputs minus outputs is %v", n, f.Held(), want)
			}
		}
	})
}

func TestRecoversFromAnyInput(t *testing.T) {
	frames := display{steady(60), gaussian(0.5)}.run(1, 30*time.Second)
	rapid.Check(t, func(t *rapid.T) {
		var f smooth.Filter
		for _, in := range anyFrameTimes(t) {
			f.Next(in)
		}
		for n, fr := range frames {
			if out := f.Next(fr.measured); n >= len(frames)-60 && (out-fr.shown).Abs() > fromMs(0.05) {
				t.Fatalf("frame %d was shown for %v and came out as %v", n, fr.shown, out)
			}
		}
	})
}

func TestNoiseFreeInputIsUnchanged(t *testing.T) {
	for fps := time.Duration(1); fps <= 1000; fps++ {
		stamp := func(n time.Duration) time.Duration { return (n*time.Second + fps - 1) / fps }
		var f smooth.Filter
		for n := range time.Duration(3000) {
			in := stamp(n+1) - stamp(n)
			if out := f.Next(in); out != in {
				t.Fatalf("%d fps, frame %d: %d ns came out as %d ns", fps, n, in, out)
			}
		}
	}
}
