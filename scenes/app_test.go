package scenes

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

func TestDelaySliderTakesDragClickWheelAndKeys(t *testing.T) {
	for _, density := range []int{1, 2} { // the pointer must land in the same place on HiDPI
		l := openScene(t, "article", nil)
		l.Resize(1280*density, 720*density, float64(density))
		label := l.find("Frame delay")
		expect := func(action string, want time.Duration) {
			t.Helper()
			if l.stage.Delay != want {
				t.Errorf("at %dx, %s gave %v, want %v", density, action, l.stage.Delay, want)
			}
		}
		l.point(ui.Press, label.X+8, label.Bottom()+12)
		expect("a press on the knob", 0)
		l.point(ui.Move, 5000, 0)
		expect("a drag past the end", 500*ms)
		l.point(ui.Release, 5000, 0)
		l.point(ui.Move, label.X+8, label.Bottom()+12)
		expect("a move after the release", 500*ms)
		l.Handle(ui.Event{Kind: ui.Wheel, Turns: -2})
		expect("the wheel", 450*ms)
		l.press(ui.KeyHome, ui.KeyRight, ui.KeyRight)
		expect("the arrows", 2*ms)
		l.press(']', ']', '[')
		expect("the brackets", 7*ms)
		l.find("7 ms")
	}
}

func TestTabReachesEverySetting(t *testing.T) {
	l := openScene(t, "article", nil)
	l.read()
	for range 8 {
		l.press(ui.KeyTab, ui.KeyEnd)
	}
	s := l.stage.Settings
	if s.Strategy != timing.Smoothed || !s.Mirror || s.Delay != 500*ms || s.StepCost != 100*ms || s.Jitter != 20*ms || s.TickRate != 240 || s.MaxFrame != timing.NoClamp {
		t.Errorf("got %+v", s)
	}
	if l.press(ui.KeyTab, ui.KeyEnter); !l.paused {
		t.Error("the next control did not pause")
	}
}

func TestScenesAndLoopsSwitchByMouseAndKey(t *testing.T) {
	l := openScene(t, "article", nil).run(time.Second)
	if l.click("fixed"); l.stage.tracks[0].Loop.Config().Strategy != timing.Fixed || l.stage.now != 0 {
		t.Errorf("a click on fixed left %s running at %v", l.stage.tracks[0].Name, l.stage.now)
	}
	if l.press('s'); l.stage.Strategy != timing.Interpolated {
		t.Errorf("S went on to %s", l.stage.Strategy)
	}
	if l.click("Spiral"); l.lesson.name != "spiral" || l.stage.StepCost == 0 {
		t.Errorf("a click on Spiral opened %s", l.lesson.name)
	}
	if l.press('7'); l.lesson.name != "replay" || l.stage.StepCost != 0 {
		t.Errorf("7 opened %s, with steps of %v", l.lesson.name, l.stage.StepCost)
	}
}

func TestEscapeClosesBeforeItQuits(t *testing.T) {
	l := openScene(t, "article", nil)
	l.Notify("trouble", true)
	if l.press('?', ui.KeyEscape) != Nothing || l.press(ui.KeyEscape) != Nothing || l.press(ui.KeyEscape) != Quit {
		t.Error("want help closed, then the message, then the window")
	}
}

func TestPauseStepAndSlowMotion(t *testing.T) {
	for _, scene := range []string{"article", "live"} {
		l := openScene(t, scene, func(s *Settings) { s.Jitter = 0 }).run(time.Second)
		frames := &l.stage.tracks[0].Meter.Frames
		expect := func(action string, more int, keys ...ui.Key) {
			t.Helper()
			before := *frames
			l.press(keys...)
			if l.run(60 * oneFrame); *frames != before+more {
				t.Errorf("%s: %s ran %d frames, want %d", scene, action, *frames-before, more)
			}
		}
		expect("a pause", 0, ' ')
		expect("a step", 1, '.')
		expect("another", 1, '.')
		if !l.Idle() {
			t.Errorf("%s is not idle", scene)
		}
		expect("going on", 60, ' ')
		if scene == "article" {
			expect("slow motion", 12, 'm')
		}
	}
}

func TestAStalledWindowIsAHitchInEveryLane(t *testing.T) {
	l := openScene(t, "article", under(timing.Fixed)).run(time.Second)
	l.Advance(5 * time.Second)
	for _, track := range l.run(time.Second).stage.tracks {
		if m := &track.Meter; m.Clamped != 1 || m.Worst > 510*ms || m.Real > 2100*ms {
			t.Errorf("%s: %+v", track.Name, m)
		}
	}
}

func TestRestoringTheWindowBringsNoBurst(t *testing.T) {
	for _, scene := range []string{"article", "live"} {
		l := openScene(t, scene, under(timing.Fixed)).run(time.Second)
		before := l.stage.tracks[0].Meter.Steps
		l.host.Sleep(l.host.Now() + time.Second)
		l.Hold()
		l.Advance(time.Second)
		if steps := l.stage.tracks[0].Meter.Steps - before; steps > 2 {
			t.Errorf("%s ran %d steps", scene, steps)
		}
	}
}

// loadByName fails for "bad", and makes any other name a short capture.
func loadByName(path string) (*Recording, error) {
	if path == "bad" {
		return nil, errors.New("bad: line 3: no good")
	}
	frames := make([]capture.Frame, 1000)
	for i := range frames {
		frames[i].Time = 10 * ms
	}
	frames[700].Time = 300 * ms
	return NewRecording(path, &capture.Capture{Frames: frames}), nil
}

func (l lab) finishLoading() {
	for l.loader.result != nil {
		runtime.Gosched()
		l.Advance(0)
	}
}

func TestABadFileLeavesTheSceneAsItWas(t *testing.T) {
	l := newLab(t, Options{Scene: "spiral", Load: loadByName}).run(time.Second)
	scene := l.scene
	l.Open("bad")
	l.finishLoading()
	l.find("bad: line 3: no good")
	if l.scene != scene || l.Err() != nil {
		t.Errorf("the scene is now %s, with error %v", l.lesson.name, l.Err())
	}

	l.OpenFirst("bad")
	if l.finishLoading(); l.Err() == nil {
		t.Error("a bad file on the command line is no error")
	}
}

func TestTheSceneRunsOnWhileAFileLoads(t *testing.T) {
	gate := make(chan struct{})
	l := newLab(t, Options{Scene: "article", Load: func(path string) (*Recording, error) { <-gate; return loadByName(path) }})
	l.Open("first.csv")
	l.Open("last.csv")
	if l.run(time.Second).find("Reading first.csv…"); l.stage.tracks[0].Meter.Frames < 55 {
		t.Error("the scene stood still")
	}
	close(gate)
	l.finishLoading()
	l.find("last.csv")
}

func TestReplaySeeksAndEnds(t *testing.T) {
	recording, _ := loadByName("a.csv")
	l := newLab(t, Options{Scene: "replay", Recording: recording})
	r := l.scene.(*replay)
	if l.press('w'); r.playhead() != 6*time.Second {
		t.Errorf("W went to %v", r.playhead())
	}
	if l.run(2 * time.Second); r.tracks[3].Meter.Dropped != 50*ms {
		t.Errorf("%s dropped %v at the hitch", r.tracks[3].Name, r.tracks[3].Meter.Dropped)
	}
	start := l.find("0 s")
	if l.point(ui.Press, start.X+1, start.Y-20); r.playhead() > 100*ms {
		t.Errorf("a click at the start went to %v", r.playhead())
	}
	if l.run(11 * time.Second); !r.ended() || r.tracks[0].Meter.Frames < 990 {
		t.Errorf("it stopped after %d frames", r.tracks[0].Meter.Frames)
	}
	l.press(']')
	if l.run(time.Second); r.ended() {
		t.Error("more delay did not play it again")
	}
}

func TestRandomInputKeepsSettingsValid(t *testing.T) {
	keys := []ui.Key("1234567s[]hbjw .mr+-p?")
	keys = append(keys, ui.KeyTab, ui.KeyEnter, ui.KeyLeft, ui.KeyRight, ui.KeyUp, ui.KeyHome, ui.KeyEnd, ui.KeyEscape)
	random := rand.New(rand.NewPCG(7, 7))
	l := newLab(t, Options{Scene: "article", Load: loadByName})
	for range 6000 {
		switch random.IntN(60) {
		case 0:
			l.Resize(random.IntN(4000), random.IntN(2500), float64(1+random.IntN(2)))
		case 1:
			l.Open([]string{"bad", "good"}[random.IntN(2)])
			l.finishLoading()
		}
		e := ui.Event{Kind: ui.EventKind(1 + random.IntN(5)), X: l.view.width * random.Float64(), Y: l.view.height * random.Float64()}
		if e.Turns = random.IntN(9) - 4; e.Kind == ui.Type {
			e.Key, e.Shift = keys[random.IntN(len(keys))], random.IntN(4) == 0
		}
		l.Handle(e)
		l.run(time.Duration(random.IntN(200)) * ms).Draw(ui.Blank{})
		if err := new(timing.Loop).Configure(l.stage.Config); err != nil || l.Err() != nil {
			t.Fatal(err, l.Err())
		}
	}
}
