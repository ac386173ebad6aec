package smooth_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/steplab/steplab/timing/internal/smooth"
)

const (
	warmUp   = 2 * time.Second
	maxDrift = 25 * time.Millisecond
)

var rates = []float64{30, 50, 59.94, 75, 90, 120, 165, 240, 360}

// expect checks a display's judder between two times against no filter at all.
func expect(t *testing.T, name string, d display, start, end time.Duration, maxRatio float64) {
	t.Helper()
	r := d.typical(start, end)
	if !(r.ratio <= maxRatio) {
		t.Errorf("%s: judder is %.3f of the unfiltered, want at most %v", name, r.ratio, maxRatio)
	}
	if r.drift > maxDrift {
		t.Errorf("%s: drifted %v, want at most %v", name, r.drift, maxDrift)
	}
}

// warmed returns a filter that has seen ten seconds of d.
func warmed(d display) smooth.Filter {
	var f smooth.Filter
	for _, fr := range d.run(1, 10*time.Second) {
		f.Next(fr.measured)
	}
	return f
}

func TestRemovesClockNoiseAtAnyRate(t *testing.T) {
	clocks := map[string]clock{"faint": gaussian(0.02), "gaussian": gaussian(0.4), "1 ms": wholeMilliseconds}
	for name, c := range clocks {
		for _, hz := range rates {
			if name == "1 ms" && hz == 50 {
				continue // 20 ms frames have nothing to round
			}
			expect(t, fmt.Sprint(name, " at ", hz), display{steady(hz), c}, warmUp, 20*time.Second, 0.02)
		}
	}
}

func TestRemovesNoiseThatWanders(t *testing.T) {
	for _, hz := range []float64{60, 144, 360} {
		expect(t, fmt.Sprint(hz), display{steady(hz), wandering(0.3)}, warmUp, 30*time.Second, 0.05)
	}
}

func TestRemovesLateReadingsOnceItHasSeenOne(t *testing.T) {
	for _, hz := range []float64{30, 60, 90} {
		expect(t, fmt.Sprint(hz), display{steady(hz), sometimesLate(gaussian(0.3))}, 4*time.Second, 30*time.Second, 0.02)
	}
}

func TestWinsWithinTwoSecondsOfStarting(t *testing.T) {
	for _, hz := range []float64{30, 50, 60, 144, 240} {
		expect(t, fmt.Sprint(hz), display{steady(hz), uniform(2)}, warmUp, warmUp+time.Second, 0.05)
	}
}

func TestWinsWithinTwoSecondsOfNoiseAppearing(t *testing.T) {
	for _, hz := range []float64{50, 60, 144, 240} {
		expect(t, fmt.Sprint(hz), display{steady(hz), from(5e3, uniform(2))}, 7*time.Second, 8*time.Second, 0.05)
	}
}

func TestSmoothsAgainAfterRealJitterEnds(t *testing.T) {
	d := display{switching(600, jittering(60, 1), steady(60)), gaussian(0.5)}
	expect(t, "60", d, 13*time.Second, 15*time.Second, 0.05)
}

func TestKeepsSmoothingBetweenHitchesAndRateChanges(t *testing.T) {
	expect(t, "missed refreshes", display{missing(60, 0.02), gaussian(0.3)}, warmUp, 30*time.Second, 0.3)
	expect(t, "three monitors", display{stepping(60, 144, 75), gaussian(0.3)}, warmUp, 30*time.Second, 0.1)
}

func TestDoesNoHarmWhenFramesReallyVary(t *testing.T) {
	for _, hz := range rates {
		paces := map[string]pace{
			"jitter":                jittering(hz, 0.2),
			"many missed refreshes": missing(hz, 0.3),
			"one miss in five":      hitching(hz, 5, 1000/hz),
			"one miss in three":     hitching(hz, 3, 1000/hz),
			"long and short":        hitching(hz, 2, 1),
			"small hitches":         hitching(hz, 10, 2),
			"large hitches":         hitching(hz, 60, 50),
			"steps":                 stepping(hz, hz*0.9, hz*0.98, hz/2),
			"ramp":                  slowing(hz),
		}
		for name, p := range paces {
			expect(t, fmt.Sprint(name, " at ", hz), display{p, gaussian(0.05)}, warmUp, 30*time.Second, 1.05)
		}
	}
}

func TestFollowsAHitchAtOnce(t *testing.T) {
	f := warmed(display{steady(60), gaussian(0.5)})
	for _, ms := range []float64{23, 33.3, 50, 250, 5000} {
		f := f
		if got := f.Next(fromMs(ms)); got != fromMs(ms) {
			t.Errorf("a hitch of %v came out as %v", fromMs(ms), got)
		}
		if got := f.Next(fromMs(17)); (got - time.Second/60).Abs() > fromMs(0.02) {
			t.Errorf("the frame after a hitch of %v came out as %v", fromMs(ms), got)
		}
	}
}

func TestFollowsAMissedRefreshEvenAmongLateReadings(t *testing.T) {
	f := warmed(display{steady(60), sometimesLate(gaussian(0.3))})
	missed := 2 * time.Second / 60
	if got := f.Next(missed); (got - missed).Abs() > time.Millisecond {
		t.Errorf("a frame of %v came out as %v", missed, got)
	}
}

func TestFollowsAChangeOfMonitorAtOnce(t *testing.T) {
	for _, hz := range [][2]float64{{60, 144}, {144, 75}, {75, 60}, {60, 30}, {240, 60}, {30, 360}} {
		d := display{switching(300, steady(hz[0]), steady(hz[1])), gaussian(0.2)}
		var f smooth.Filter
		for n, fr := range d.run(1, 15*time.Second) {
			if got := f.Next(fr.measured); (got - fr.shown).Abs() > time.Millisecond {
				t.Fatalf("%v to %v Hz: frame %d was shown for %v and came out as %v", hz[0], hz[1], n, fr.shown, got)
			}
		}
	}
}

func TestPassesShortRunsThrough(t *testing.T) {
	var f smooth.Filter
	for n, fr := range (display{steady(60), uniform(2)}).run(1, time.Second)[:20] {
		if got := f.Next(fr.measured); got != fr.measured {
			t.Fatalf("frame %d: %v came out as %v", n, fr.measured, got)
		}
	}
}

func TestStillSmoothsAfterHours(t *testing.T) {
	const hours = 3 * time.Hour
	r := score(display{steady(60), gaussian(0.5)}.run(1, hours), hours-time.Minute)
	if !(r.ratio < 0.01) {
		t.Errorf("judder in the last minute is %.3f of the unfiltered", r.ratio)
	}
}

func TestDoesNotAllocate(t *testing.T) {
	frames := display{missing(60, 0.05), sometimesLate(gaussian(0.5))}.run(1, 10*time.Second)
	allocations := testing.AllocsPerRun(1, func() {
		var f smooth.Filter
		for _, fr := range frames {
			f.Next(fr.measured)
		}
	})
	if allocations != 0 {
		t.Errorf("made %v allocations", allocations)
	}
}

func BenchmarkNext(b *testing.B) {
	for _, c := range []struct {
		name string
		display
	}{
		{"exact", display{steady(60), gaussian(0)}},
		{"noise", display{steady(60), gaussian(0.5)}},
		{"jitter", display{jittering(60, 1), gaussian(0.05)}},
		{"hitches", display{missing(60, 0.3), gaussian(0.5)}},
	} {
		b.Run(c.name, func(b *testing.B) {
			frames := c.run(1, 10*time.Minute)
			var f smooth.Filter
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				if n == len(frames) {
					n = 0
				}
				f.Next(frames[n].measured)
			}
		})
	}
}
