package scenes

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

var testSizes = []image.Point{{900, 600}, {1024, 768}, {1165, 655}, {1280, 720}, {1366, 768}, {3840, 2160}}

// checkLayout fails if any text is outside its place or the window, or on another.
func checkLayout(l lab, situation string) {
	l.t.Helper()
	for _, size := range testSizes {
		l.Resize(size.X, size.Y, 1)
		where := fmt.Sprintf("%s, %s, at %v", l.lesson.name, situation, size)
		l.ui.OnOverflow = func(text string) { l.t.Errorf("%s: %q does not fit", where, text) }
		texts := l.read()
		for i, a := range texts {
			if a.X < 0 || a.Y < 0 || a.Right()*l.Scale() > float64(size.X) || a.Bottom()*l.Scale() > float64(size.Y) {
				l.t.Errorf("%s: %q leaves the window", where, a.text)
			}
			for _, b := range texts[:i] {
				if min(a.Right(), b.Right())-max(a.X, b.X) > 0.01 && min(a.Bottom(), b.Bottom()) > max(a.Y, b.Y) {
					l.t.Errorf("%s: %q overlaps %q", where, a.text, b.text)
				}
			}
		}
	}
	l.ui.OnOverflow = nil
}

func TestNoTextIsClippedOrOverlaps(t *testing.T) {
	situations := map[string]func(*Settings){
		"as it opens": nil,
		"every slider low": func(s *Settings) {
			s.TickRate, s.MaxFrame, s.FPS, s.StepCost = 1, clampStops[0], fpsStops[0], 0
		},
		"every slider high": func(s *Settings) {
			s.TickRate, s.MaxFrame, s.FPS, s.Refresh = 240, timing.NoClamp, 240, 240
			s.Delay, s.StepCost, s.Jitter, s.Noise = 500*ms, 100*ms, 20*ms, 4*ms
		},
		"dropping time": func(s *Settings) { s.Delay, s.StepCost, s.MaxFrame = 475*ms, 1750*time.Microsecond, 20*ms },
	}
	for _, scene := range Names() {
		for situation, override := range situations {
			l := openScene(t, scene, override)
			for range allStrategies {
				checkLayout(l, situation)
				checkLayout(l.run(3*time.Second), situation)
				l.press('s')
			}
			checkLayout(l.run(3*time.Minute), situation+", later")
			l.press('?')
			checkLayout(l, "help")
		}
	}
}

func TestLongNamesAndMessagesFit(t *testing.T) {
	long := strings.Repeat("Überlang-名前", 40)
	frames := []capture.Frame{{Time: 3 * ms}, {Time: 20 * time.Hour}, {Time: 4 * ms}}
	c := &capture.Capture{Format: "PresentMon", Stream: capture.Stream{Application: long}, Frames: frames, Others: make([]capture.Stream, 3)}
	l := newLab(t, Options{Scene: "replay", Recording: NewRecording(long, c)})
	checkLayout(l.run(time.Second), "long names")

	l.Notify(long+" "+long, true)
	l.Resize(LeastWidth, LeastHeight, 1)
	l.ui.OnOverflow = func(text string) { t.Errorf("%q does not fit", text) }
	l.Draw(ui.Blank{})
}

func TestInterfaceSizeStaysWithinWhatFits(t *testing.T) {
	l := openScene(t, "article", nil)
	l.Resize(1920, 1080, 1)
	for key, want := range map[ui.Key]float64{'+': 1.8, '-': 1.05} {
		for range 20 {
			l.press(key)
		}
		expectNear(t, "the scale after "+string(key), l.Scale(), want, 1e-9)
	}
}
