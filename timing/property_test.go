package timing_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/timing"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed picks another
	os.Exit(m.Run())
}

func durations(low, high time.Duration) *rapid.Generator[time.Duration] {
	return rapid.Map(rapid.Int64Range(int64(low), int64(high)), func(n int64) time.Duration { return time.Duration(n) })
}

// anyFrames is mostly a noisy 60 fps, with anything else mixed in.
var anyFrames = rapid.Custom(func(t *rapid.T) (frames []time.Duration) {
	noise := time.Duration(0)
	for range rapid.IntRange(1, 200).Draw(t, "frames") {
		next := durations(0, ms).Draw(t, "noise")
		frames, noise = append(frames, time.Second/60+next-noise), next
		if rapid.IntRange(0, 30).Draw(t, "odd") == 30 {
			frames = append(frames, durations(-time.Second, time.Hour).Draw(t, "dt"))
		}
	}
	return frames
})

var anyConfig = rapid.Custom(func(t *rapid.T) timing.Config {
	return timing.Config{
		Strategy: rapid.SampledFrom(timing.Strategies()[1:]).Draw(t, "strategy"),
		TickRate: rapid.IntRange(1, timing.MaxTickRate).Draw(t, "rate"),
		MaxFrame: rapid.OneOf(durations(1, time.Second), rapid.Just(timing.NoClamp)).Draw(t, "clamp"),
	}
})

func TestTimeIsConserved(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		config := anyConfig.Draw(r, "config")
		loop := newLoop(t, config)
		var counted timing.Totals // from the frames alone
		ticks, drawn := time.Duration(0), -time.Hour
		for _, dt := range anyFrames.Draw(r, "frames") {
			frame := loop.Advance(dt)
			counted.Elapsed += max(dt, 0)
			counted.Dropped += frame.Dropped
			counted.Stepped += time.Duration(frame.Steps) * frame.Step
			if ticks += time.Duration(frame.Steps); config.Strategy.Accumulates() {
				counted.Stepped = ticks * time.Second / time.Duration(config.TickRate)
			}
			counted.Banked = counted.Elapsed - counted.Dropped - counted.Stepped
			if got := loop.Totals(); got != counted {
				r.Fatalf("got %+v, counted %+v", got, counted)
			}
			if frame.Steps < 0 || frame.Step < 0 || frame.Alpha < 0 || frame.Alpha >= 2 || loop.Drawn() < drawn-2 {
				r.Fatalf("%+v drew %v after %v", frame, loop.Drawn(), drawn)
			}
			drawn = loop.Drawn()
		}
	})
}

func TestTimeIsConservedAcrossChangesOfSettings(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var loop timing.Loop
		for range 4 {
			if err := loop.Configure(anyConfig.Draw(r, "config")); err != nil {
				r.Fatal(err)
			}
			if err := loop.SetScale(rapid.SampledFrom([]float64{1, 0.1, 3}).Draw(r, "scale")); err != nil {
				r.Fatal(err)
			}
			for _, dt := range anyFrames.Draw(r, "frames") {
				frame := loop.Advance(dt)
				if sum := loop.Totals(); sum.Stepped+sum.Banked+sum.Dropped != sum.Elapsed || frame.Steps < 0 {
					r.Fatalf("%+v, %+v", frame, sum)
				}
			}
		}
	})
}

func TestStateAfterNTicksDoesNotDependOnFrames(t *testing.T) {
	const ticks = 150
	play := func(config timing.Config, frames []time.Duration) (x float64) {
		loop, v := newLoop(t, config), 1.0
		for n, done := 0, 0; ; n++ {
			frame := loop.Advance(frames[n%len(frames)])
			for range frame.Steps {
				v -= 30 * x * frame.Step.Seconds()
				x += v * frame.Step.Seconds()
				if done++; done == ticks {
					return x
				}
			}
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		config := timing.Config{TickRate: rapid.IntRange(10, 240).Draw(r, "rate")}
		want := play(config, []time.Duration{ms})
		config.Strategy = rapid.SampledFrom(timing.Strategies()).Filter(timing.Strategy.Accumulates).Draw(r, "strategy")
		if got := play(config, anyFrames.Draw(r, "frames")); got != want {
			r.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSemiFixedStepsNeverPassATick(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		config := anyConfig.Draw(r, "config")
		config.Strategy = timing.SemiFixed
		loop := newLoop(t, config)
		for _, dt := range anyFrames.Draw(r, "frames") {
			if frame := loop.Advance(dt); frame.Step > time.Second/time.Duration(config.TickRate)+1 {
				r.Fatalf("%+v", frame)
			}
		}
	})
}
