package timing_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/timing"
)

const ms = time.Millisecond

func newLoop(t testing.TB, c timing.Config) *timing.Loop {
	t.Helper()
	loop := new(timing.Loop)
	if err := loop.Configure(c); err != nil {
		t.Fatal(err)
	}
	return loop
}

// eachAccumulator runs a test under every strategy that banks time.
func eachAccumulator(t *testing.T, c timing.Config, test func(*testing.T, *timing.Loop)) {
	t.Helper()
	for _, c.Strategy = range timing.Strategies() {
		if c.Strategy.Accumulates() {
			t.Run(string(c.Strategy), func(t *testing.T) { test(t, newLoop(t, c)) })
		}
	}
}

// frameAt is the length of frame n, from 0, on a perfect machine.
func frameAt(n, fps int) time.Duration {
	start := func(n int) time.Duration {
		return (time.Duration(n)*time.Second + time.Duration(fps-1)) / time.Duration(fps)
	}
	return start(n+1) - start(n)
}

func TestEachStrategyOnOneFrame(t *testing.T) {
	const tick = 10 * ms
	for strategy, want := range map[timing.Strategy]timing.Frame{
		timing.PerFrame:     {Steps: 1, Step: tick, Alpha: 1},
		timing.Variable:     {Steps: 1, Step: 40 * ms, Alpha: 1},
		timing.SemiFixed:    {Steps: 4, Step: 8125 * time.Microsecond, Alpha: 1, Dropped: 7500 * time.Microsecond},
		timing.Fixed:        {Steps: 3, Step: tick, Alpha: 1, Dropped: 7500 * time.Microsecond},
		timing.Interpolated: {Steps: 3, Step: tick, Alpha: 0.25, Dropped: 7500 * time.Microsecond},
		timing.Extrapolated: {Steps: 3, Step: tick, Alpha: 1.25, Dropped: 7500 * time.Microsecond},
		timing.Smoothed:     {Steps: 3, Step: tick, Alpha: 0.25, Dropped: 7500 * time.Microsecond},
	} {
		loop := newLoop(t, timing.Config{Strategy: strategy, TickRate: 100, MaxFrame: 32500 * time.Microsecond})
		if got := loop.Advance(40 * ms); got != want {
			t.Errorf("%s: got %+v, want %+v", strategy, got, want)
		}
	}
}

func TestZeroLoopIsSmoothedAndClamped(t *testing.T) {
	var loop timing.Loop
	want := timing.Config{Strategy: timing.Smoothed, TickRate: 60, MaxFrame: 250 * ms}
	if got := loop.Config(); got != want || loop.Totals() != (timing.Totals{}) || loop.Drawn() != 0 {
		t.Errorf("got %+v, %+v and %v drawn; want %+v and nothing else", got, loop.Totals(), loop.Drawn(), want)
	}
	if frame := loop.Advance(time.Second); frame.Steps != 15 || frame.Dropped != 750*ms {
		t.Errorf("one second gave %+v", frame)
	}
}

func TestSuspendLeavesNoBacklog(t *testing.T) {
	eachAccumulator(t, timing.Config{TickRate: 100}, func(t *testing.T, loop *timing.Loop) {
		if frame := loop.Advance(time.Hour); frame.Steps != 25 || frame.Dropped != time.Hour-250*ms {
			t.Errorf("an hour's gap gave %+v", frame)
		}
		if frame := loop.Advance(10 * ms); frame.Steps != 1 {
			t.Errorf("the next frame ran %d steps", frame.Steps)
		}
	})
}

func TestSlowStepsDoNotBreedSteps(t *testing.T) {
	eachAccumulator(t, timing.Config{TickRate: 100}, func(t *testing.T, loop *timing.Loop) {
		most := 0
		for dt, frames := 10*ms, 0; frames < 500; frames++ {
			steps := loop.Advance(dt).Steps
			dt, most = ms+time.Duration(steps)*20*ms, max(most, steps)
		}
		if most != 25 {
			t.Errorf("the most steps in a frame was %d, want 25", most)
		}
	})
}

func TestClockGoingBackOrStandingStillChangesNothing(t *testing.T) {
	for _, strategy := range timing.Strategies()[1:] {
		loop := newLoop(t, timing.Config{Strategy: strategy})
		for _, dt := range []time.Duration{-5 * ms, 0, math.MinInt64} {
			frame := loop.Advance(dt)
			if frame.Steps != 0 || frame.Step < 0 || math.IsNaN(frame.Alpha) || loop.Totals() != (timing.Totals{}) {
				t.Errorf("%s after %v: %+v, %+v", strategy, dt, frame, loop.Totals())
			}
		}
	}
}

func TestRemainderIsKept(t *testing.T) {
	eachAccumulator(t, timing.Config{TickRate: 8}, func(t *testing.T, loop *timing.Loop) {
		steps := 0
		for n := range 600 {
			steps += loop.Advance(frameAt(n, 60)).Steps
		}
		if steps != 80 {
			t.Errorf("ten seconds at 8 Hz ran %d steps", steps)
		}
	})
}

func TestAYearLosesNoTick(t *testing.T) {
	const hours = 365 * 24
	eachAccumulator(t, timing.Config{MaxFrame: timing.NoClamp}, func(t *testing.T, loop *timing.Loop) {
		steps := 0
		for range hours {
			steps += loop.Advance(time.Hour-7*ms).Steps + loop.Advance(7*ms).Steps
		}
		if totals := loop.Totals(); steps != hours*3600*60 || totals.Stepped != hours*time.Hour {
			t.Errorf("ran %d steps: %+v", steps, totals)
		}
	})
}

func TestChangingTickRateKeepsTheBank(t *testing.T) {
	loop := newLoop(t, timing.Config{Strategy: timing.Interpolated, TickRate: 10})
	loop.Advance(90 * ms)
	if err := loop.Configure(timing.Config{Strategy: timing.Interpolated, TickRate: 100}); err != nil {
		t.Fatal(err)
	}
	if frame := loop.Advance(5 * ms); frame.Steps != 9 || frame.Alpha != 0.5 {
		t.Errorf("got %+v, want 9 steps and half a tick over", frame)
	}
}

func TestPauseIsNeverCaughtUp(t *testing.T) {
	eachAccumulator(t, timing.Config{}, func(t *testing.T, loop *timing.Loop) {
		before := loop.Advance(33 * ms)
		loop.SetPaused(true)
		if frame := loop.Advance(time.Second); frame.Steps != 0 || frame.Alpha != before.Alpha || !loop.Paused() {
			t.Errorf("paused after %+v, got %+v", before, frame)
		}
		loop.SetPaused(false)
		if frame := loop.Advance(3 * time.Second); frame.Steps > 1 || frame.Dropped != 0 {
			t.Errorf("resumed with %+v", frame)
		}
		if frame := loop.Advance(100 * ms); frame.Steps != 6 {
			t.Errorf("the frame after that was %+v", frame)
		}
	})
}

func TestScaleChangesTheNumberOfStepsNotTheirLength(t *testing.T) {
	loop := newLoop(t, timing.Config{Strategy: timing.Fixed, TickRate: 100})
	if err := loop.SetScale(0.25); err != nil {
		t.Fatal(err)
	}
	steps := 0
	for n := range 47 * 4 {
		frame := loop.Advance(frameAt(n, 47))
		if steps += frame.Steps; frame.Step != 10*ms {
			t.Fatalf("a step of %v", frame.Step)
		}
	}
	if steps != 100 {
		t.Errorf("four seconds at quarter speed ran %d steps", steps)
	}
}

func TestBadSettingsAreRefusedAndChangeNothing(t *testing.T) {
	good := timing.Config{Strategy: timing.Fixed, TickRate: 30, MaxFrame: time.Second}
	loop := newLoop(t, good)
	for want, bad := range map[string]timing.Config{
		"tick rate -1":    {TickRate: -1},
		"tick rate 10001": {TickRate: 10_001},
		"max frame":       {MaxFrame: -ms},
		"semi-fixed":      {Strategy: "best"},
	} {
		if err := loop.Configure(bad); err == nil || !strings.Contains(err.Error(), want) || loop.Config() != good {
			t.Errorf("%+v gave %v, and left %+v", bad, err, loop.Config())
		}
	}
	for _, scale := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if loop.SetScale(scale) == nil {
			t.Errorf("scale %v was accepted", scale)
		}
	}
}

func TestStrategyReadsItsName(t *testing.T) {
	var s timing.Strategy
	if err := s.UnmarshalText([]byte("semi-fixed")); err != nil || s != timing.SemiFixed {
		t.Errorf("got %q, %v", s, err)
	}
	if err := s.UnmarshalText([]byte("best")); err == nil || s != timing.SemiFixed {
		t.Errorf("an unknown name gave %q, %v", s, err)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	pacer := timing.Pacer{Rate: 2000}
	var stats timing.Stats
	for _, strategy := range timing.Strategies() {
		loop := newLoop(t, timing.Config{Strategy: strategy})
		if n := testing.AllocsPerRun(20, func() {
			dt := pacer.Wait()
			loop.Advance(dt)
			stats.Add(dt)
			_, _, _ = loop.Drawn(), loop.Totals(), stats.Summary()
		}); n != 0 {
			t.Errorf("%s: %v allocations a frame", strategy, n)
		}
	}
}

func BenchmarkAdvance(b *testing.B) {
	var frames [1024]time.Duration
	noise := func(n int) time.Duration { return time.Duration(uint32(n*n%1024) * 2654435761 % 1e6) }
	for n := range frames {
		frames[n] = frameAt(n, 144) + noise(n+1) - noise(n)
	}
	for _, strategy := range timing.Strategies() {
		b.Run(string(strategy), func(b *testing.B) {
			loop := newLoop(b, timing.Config{Strategy: strategy})
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				loop.Advance(frames[n&1023])
			}
		})
	}
}
