package scenes

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
)

func under(strategy timing.Strategy) func(*Settings) {
	return func(s *Settings) { s.Strategy = strategy }
}

func TestArticleRedCrawlsWhenFrameBased(t *testing.T) {
	l := openScene(t, "article", nil).run(5 * time.Second)
	for i, want := range []float64{1, 1.0 / 2, 1.0 / 6} {
		expectNear(t, "speed", l.stage.tracks[i].speed(0), want, 0.015)
	}
}

func TestArticleSquaresStickOnlyByTheFlipAndUnevenFrames(t *testing.T) {
	stuckFor := func(change func(*Settings)) (stuck time.Duration) {
		l := openScene(t, "article", func(s *Settings) { s.Strategy = timing.Variable; change(s) })
		for range 300 {
			l.run(oneFrame)
			for _, a := range l.scene.(*article).arenas {
				if a.box.Stuck() {
					stuck += oneFrame
				}
			}
		}
		return stuck
	}
	if stuck := stuckFor(func(*Settings) {}); stuck < 2*time.Second {
		t.Errorf("squares were stuck for only %v of the first five seconds", stuck)
	}
	if stuck := stuckFor(func(s *Settings) { s.Mirror = true }) + stuckFor(func(s *Settings) { s.Jitter = 0 }); stuck != 0 {
		t.Errorf("with the corrected bounce or even frames, squares were stuck for %v", stuck)
	}
}

func TestArticleSquaresStayTogetherOnAFixedStep(t *testing.T) {
	for _, rate := range []int{7, 60, 144} {
		l := openScene(t, "article", func(s *Settings) { s.Strategy, s.TickRate = timing.Fixed, rate })
		for range 100 {
			for _, a := range l.run(1234 * ms).scene.(*article).arenas {
				expectNear(t, "distance from the ghost", a.off(), 0, float64(world.BoxSpeed)/float64(rate)+0.3)
			}
		}
	}
}

func TestStrategiesRankByJudder(t *testing.T) {
	l := openScene(t, "strategies", nil).run(5 * time.Second)
	judder := map[timing.Strategy]float64{}
	for _, track := range l.stage.tracks {
		judder[track.own.Strategy] = lane.Ms(track.recent.Judder())
	}
	// One tick in each 20 ms frame; the difference of two readings, each even over ±2 ms.
	expectNear(t, "frame's judder", judder[timing.PerFrame], 20-1000.0/60, 0.001)
	expectNear(t, "interpolated's judder", judder[timing.Interpolated], 2*math.Sqrt(2.0/3), 0.3)
	expectNear(t, "fixed's judder", judder[timing.Fixed], 1000.0/60*math.Sqrt(0.2*0.8), 0.5)
	expectNear(t, "smoothed's judder", judder[timing.Smoothed], 0, 0.1)
}

func TestAHitchStrikesEveryLaneAlike(t *testing.T) {
	l := openScene(t, "strategies", func(s *Settings) { s.Noise = 0 }).run(time.Second)
	l.press('h')
	for _, track := range l.run(time.Second).stage.tracks {
		dropped := 170 * ms // of a 420 ms frame
		if track.own.Strategy == timing.PerFrame || track.own.Strategy == timing.Variable {
			dropped = 0
		}
		if track.Meter.Worst != 420*ms || track.Meter.Dropped != dropped {
			t.Errorf("%s: worst frame %v, dropped %v", track.Name, track.Meter.Worst, track.Meter.Dropped)
		}
	}
}

func TestSpiralFramesSettleWhereTheFormulaSays(t *testing.T) {
	for i, c := range []struct{ delay, cost time.Duration }{{0, 0}, {200 * ms, 0}, {0, 8 * ms}, {10 * ms, 12 * ms}} {
		l := openScene(t, "spiral", func(s *Settings) { s.Strategy, s.Delay, s.StepCost = spiralLesson.loops[i], c.delay, c.cost })
		l.run(time.Minute)
		want := (1000.0/60 + lane.Ms(c.delay)) / (1 - lane.Ms(c.cost)*60/1000)
		for _, track := range l.stage.tracks[1:] {
			predicted, _ := l.scene.(spiral).predicted(track)
			expectNear(t, "the prediction", lane.Ms(predicted), want, 0.001)
			expectNear(t, "the frame time", lane.Ms(track.recent.MeanFrame()), want, want/50)
		}
	}
}

func TestSpiralRunsAwayUnlessClamped(t *testing.T) {
	l := openScene(t, "spiral", nil).run(time.Minute)
	variable, unclamped, clamped := l.stage.tracks[0], l.stage.tracks[1], l.stage.tracks[2]
	expectNear(t, "variable's frame", lane.Ms(variable.Last.Length), 1000.0/60+20, 0.001)
	expectNear(t, "the spiral's growth", float64(unclamped.Last.Length)/float64(unclamped.Last.DT), 1.2, 0.01)
	expectNear(t, "the clamped frame", lane.Ms(clamped.Last.Length), 1000.0/60+15*20, 0.001)
	expectNear(t, "the clamp's price", clamped.speed(20*ms), 250/(1000.0/60+15*20), 0.001)
	if !unclamped.Spirals(20*ms) || unclamped.Meter.Dropped != 0 || unclamped.debt() < 5*time.Second {
		t.Errorf("the spiral dropped %v and owes %v", unclamped.Meter.Dropped, unclamped.debt())
	}

	l.stage.StepCost = 0
	if l.run(time.Second); unclamped.debt() > 100*ms {
		t.Errorf("with free steps it still owes %v", unclamped.debt())
	}
}

func TestSmoothnessJudderFollowsTheBeatOfTickAndRefresh(t *testing.T) {
	for _, refresh := range refreshStops {
		for _, rate := range []int{25, 60, 240} {
			l := openScene(t, "smoothness", func(s *Settings) { s.Refresh, s.TickRate, s.Noise = refresh, rate, 0 }).run(100 * time.Second)
			// A share f of frames runs one tick more than the others.
			_, f := math.Modf(float64(rate) / refresh)
			want := 1000 / float64(rate) * math.Sqrt(f*(1-f))
			expectNear(t, "fixed's judder", lane.Ms(l.stage.tracks[0].Meter.Judder()), want, 0.001+want/8)
			for _, track := range l.stage.tracks[1:] {
				expectNear(t, track.Name+"'s judder", lane.Ms(track.Meter.Judder()), 0, 0.001)
			}
		}
	}
}

// A realDisplay is a virtual host that claims to have a counter.
type realDisplay struct{ *Virtual }

func (realDisplay) Display() Display { return Display{Refresh: 60, Counter: 1e9} }

func TestSmoothnessSaysWhenTheDisplayCannotKeepUp(t *testing.T) {
	l := openScene(t, "smoothness", func(s *Settings) { s.Refresh = 144 })
	l.stage.host = realDisplay{l.host}
	l.find("Faster than this 60 Hz display: go by the dots.")
	checkLayout(l, "with the warning")
}

func TestPitfallsDependOnTheStep(t *testing.T) {
	l := openScene(t, "pitfalls", nil).run(2 * time.Second)
	for m, machine := range threeMachines {
		trials, dt := &l.scene.(*pitfalls).labs[m].Trials, 1/machine.fps
		// Euler's method loses v*dt/2 of the apex v*v/2g, to first order.
		expectNear(t, "the jump's shortfall", trials[world.Jump].Error, 450*dt/2, 130*dt*dt)
		expectNear(t, "the apex", trials[world.Jump].Peak+trials[world.Jump].Error, 450*450/(2*1012.5), 1e-9)
		if tunnelled := trials[world.Bullet].Error > 0; tunnelled != (machine.fps < 60) {
			t.Errorf("at %v fps the bullet missed by %v", machine.fps, trials[world.Bullet].Error)
		}
		if blown := trials[world.Spring].Error > 1000; blown != (21*dt > 2) {
			t.Errorf("at %v fps the spring is off by %v", machine.fps, trials[world.Spring].Error)
		}
		path := trials[world.Camera].Path()
		expectNear(t, "the camera after a second", path[len(path)-1].X, 100*(1-math.Pow(0.9, machine.fps)), 1e-9)
	}
}

func TestPitfallsAgreeOnAFixedStep(t *testing.T) {
	l := openScene(t, "pitfalls", func(s *Settings) { s.Strategy, s.Jitter, s.Delay = timing.Fixed, 5*ms, 9*ms }).run(2 * time.Second)
	labs := l.scene.(*pitfalls).labs
	for i, pitfall := range world.Pitfalls {
		for _, other := range labs[1:] {
			if got, want := other.Trials[i].Error, labs[0].Trials[i].Error; got != want || !other.Trials[i].Measured {
				t.Errorf("%s: one machine is off by %v and another by %v", pitfall.Title, got, want)
			}
		}
	}
}

func TestJumpKeyReachesEveryLaneOnce(t *testing.T) {
	l := openScene(t, "pitfalls", func(s *Settings) { s.Strategy, s.TickRate = timing.Fixed, 20 }).run(2 * time.Second)
	l.press('j')
	for _, machine := range l.run(450 * ms).scene.(*pitfalls).labs {
		path := machine.Trials[world.Jump].Path()
		expectNear(t, "the time in the air", path[len(path)-1].T, 0.4, 0.101)
	}
}

func TestLiveFramesTakeTheDelayAndKeepTheirSpeed(t *testing.T) {
	l := openScene(t, "live", func(s *Settings) { s.Delay = 100 * ms }).run(3 * time.Second)
	track := l.stage.tracks[0]
	expectNear(t, "the frame time", lane.Ms(track.recent.MeanFrame()), 100, 0.001)
	expectNear(t, "the speed", track.speed(0), 1, 0.001)
}

func TestLiveSpiralStillServesInput(t *testing.T) {
	l := openScene(t, "live", func(s *Settings) { s.StepCost, s.MaxFrame, s.Delay = 100*ms, timing.NoClamp, 500*ms })
	for l.host.Now() < time.Minute {
		before := l.host.Now()
		if l.Advance(oneFrame); l.host.Now()-before > 2*workSlice {
			t.Fatalf("one pass took %v", l.host.Now()-before)
		}
	}
	if track := l.stage.tracks[0]; track.Last.Length < 10*time.Second {
		t.Errorf("the last frame took only %v", track.Last.Length)
	}
}

func TestLiveSlowMotionAndPause(t *testing.T) {
	l := openScene(t, "live", under(timing.Interpolated)).run(time.Second)
	l.press('m')
	track := l.run(3 * time.Second).stage.tracks[0]
	expectNear(t, "the speed", track.speed(0), slowMotion, 0.001)

	l.press('m', ' ')
	l.run(3 * time.Second).press(' ')
	if l.run(time.Second); track.Meter.MaxSteps > 1 {
		t.Errorf("a frame ran %d steps", track.Meter.MaxSteps)
	}
}
