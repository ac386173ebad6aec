package lane_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

const ms = time.Millisecond

func configured(t testing.TB, l *lane.Emulated, c timing.Config) *lane.Emulated {
	t.Helper()
	if err := l.Loop.Configure(c); err != nil {
		t.Fatal(err)
	}
	return l
}

func fixedAt(t testing.TB, m lane.Machine, fps float64) *lane.Emulated {
	t.Helper()
	return configured(t, lane.AtRate(lane.Lane{Name: "a"}, &m, fps), timing.Config{Strategy: timing.Fixed})
}

func run(t testing.TB, l *lane.Emulated, d time.Duration) *lane.Meter {
	t.Helper()
	if err := l.Run(t.Context(), d, nil); err != nil {
		t.Fatal(err)
	}
	return &l.Meter
}

func TestSixtyFPSRunsOneTickEveryFrameOnAnyDisplay(t *testing.T) {
	for _, refresh := range []float64{0, 60, 120, 144, 165} {
		m := run(t, fixedAt(t, lane.Machine{Refresh: refresh}, 60), time.Hour)
		if m.Frames != 216000 || m.Steps != m.Frames || m.MaxSteps != 1 {
			t.Errorf("on %v Hz: %+v", refresh, m)
		}
	}
}

func TestFramesWaitForTheNextRefresh(t *testing.T) {
	for _, c := range []struct {
		fps    float64
		delay  time.Duration
		frames int
	}{{60, ms, 300}, {60, 17 * ms, 200}, {144, 0, 600}, {144, 5 * ms, 600}} {
		if m := run(t, fixedAt(t, lane.Machine{Refresh: 60, Delay: c.delay}, c.fps), 10*time.Second); m.Frames != c.frames {
			t.Errorf("%+v: ran %d frames", c, m.Frames)
		}
	}
}

func TestJitterIsSeededBoundedAndUnbiased(t *testing.T) {
	jittery := func(seed uint64) *lane.Meter {
		return run(t, fixedAt(t, lane.Machine{Jitter: 5 * ms, Seed: seed}, 50), time.Minute)
	}
	a, again, b := jittery(1), jittery(1), jittery(2)
	if *a != *again || *a == *b {
		t.Error("want the same run from the same seed, and another from another")
	}
	if a.Worst > 25*ms || a.Worst < 24*ms || (a.MeanFrame()-20*ms).Abs() > ms/4 {
		t.Errorf("the worst frame is %v and the mean %v", a.Worst, a.MeanFrame())
	}
}

func TestNoiseNeverAddsUp(t *testing.T) {
	m := run(t, fixedAt(t, lane.Machine{Noise: 4 * ms}, 240), time.Minute)
	if m.Frames != 14400 || (m.Simulated+m.Banked-time.Minute).Abs() > 4*ms {
		t.Errorf("%+v", m)
	}
}

func replay(t *testing.T, m lane.Machine, config timing.Config, displays bool, frames ...capture.Frame) *lane.Emulated {
	t.Helper()
	l := configured(t, lane.OnCapture(lane.Lane{}, &m, &capture.Capture{Frames: frames, HasDisplay: displays}, 0), config)
	run(t, l, lane.Forever)
	return l
}

func TestJudderOfACapture(t *testing.T) {
	variable := timing.Config{Strategy: timing.Variable}
	frames := []capture.Frame{{Time: 10 * ms, Shown: 10 * ms}, {Time: 13 * ms}, {Time: 10 * ms, Shown: 20 * ms}, {Time: 6 * ms, Shown: 10 * ms}}
	for _, c := range []struct {
		name     string
		machine  lane.Machine
		displays bool
		slips    []float64
	}{
		{"by the display column", lane.Machine{}, true, []float64{23 - 20, 6 - 10}},
		{"with delay on top", lane.Machine{Delay: 5 * ms}, true, []float64{33 - 30, 11 - 15}},
		{"displayed as each frame ends", lane.Machine{}, false, []float64{13 - 10, 10 - 6}},
	} {
		m := &replay(t, c.machine, variable, c.displays, frames...).Meter
		want := math.Hypot(c.slips[0], c.slips[1]) / math.Sqrt2
		if got := lane.Ms(m.Judder()); math.Abs(got-want) > 1e-5 || m.Frames != 4 || m.Speed() != 1 {
			t.Errorf("%s: judder %v, want %v; %+v", c.name, got, want, m)
		}
	}
}

func TestASpiralOnALongCaptureEnds(t *testing.T) {
	frames := make([]capture.Frame, 100_000)
	for i := range frames {
		frames[i].Time = 16 * ms
	}
	l := replay(t, lane.Machine{StepCost: 25 * ms}, timing.Config{MaxFrame: timing.NoClamp}, false, frames...)
	if !l.Spirals(25*ms) || l.Meter.Frames > 30 || math.Abs(l.Meter.Speed()-1/1.5) > 0.01 {
		t.Errorf("%+v", l.Meter)
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := fixedAt(t, lane.Machine{}, 60).Run(ctx, lane.Forever, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLogRows(t *testing.T) {
	var text bytes.Buffer
	log := lane.NewLog(&text)
	l := configured(t, lane.AtRate(lane.Lane{Name: "a"}, &lane.Machine{}, 100), timing.Config{Strategy: timing.Interpolated})
	if err := errors.Join(l.Run(t.Context(), 20*ms, log), log.Flush()); err != nil {
		t.Fatal(err)
	}
	const want = `lane,strategy,frame,time_ms,dt_ms,steps,alpha,dropped_ms,drawn_ms
a,interpolated,1,10.000000,10.000000,0,0.600000,0.000000,-6.666666
a,interpolated,2,20.000000,10.000000,1,0.200000,0.000000,3.333333
`
	if text.String() != want {
		t.Errorf("got\n%swant\n%s", &text, want)
	}
}

func TestALoggedFrameAllocatesNothing(t *testing.T) {
	l, log := fixedAt(t, lane.Machine{Jitter: ms}, 60), lane.NewLog(io.Discard)
	if n := testing.AllocsPerRun(5000, func() { l.Next(lane.Forever); _ = log.Add(&l.Lane) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, strategy := range timing.Strategies() {
		b.Run(string(strategy), func(b *testing.B) {
			l := configured(b, lane.AtRate(lane.Lane{World: &world.Box{}}, &lane.Machine{}, 60), timing.Config{Strategy: strategy})
			for b.Loop() {
				l.Next(lane.Forever)
			}
		})
	}
}
