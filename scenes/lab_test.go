package scenes

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/ui"
)

// A lab is an app on a virtual 60 Hz machine.
type lab struct {
	*App
	host *Virtual
	t    testing.TB
}

func newLab(t testing.TB, options Options) lab {
	t.Helper()
	host := &Virtual{Period: oneFrame}
	app, err := New(options, host)
	if err != nil {
		t.Fatal(err)
	}
	return lab{app, host, t}
}

func openScene(t testing.TB, scene string, override func(*Settings)) lab {
	t.Helper()
	return newLab(t, Options{Scene: scene, Override: override})
}

func (l lab) run(d time.Duration) lab {
	l.host.Play(l.App, l.host.Now()+d)
	return l
}

func (l lab) press(keys ...ui.Key) (last Request) {
	for _, key := range keys {
		last = l.Handle(ui.Event{Kind: ui.Type, Key: key})
	}
	return last
}

// A page is a canvas that keeps the place of each text.
type page struct {
	ui.Blank
	texts []placedText
}

type placedText struct {
	ui.Rect
	text string
}

func (p *page) Text(x, y float64, style ui.Style, _ ui.Color, s string) {
	if s != "" {
		ascent, descent := 0.75*style.Size(), 0.2*style.Size()
		p.texts = append(p.texts, placedText{ui.Rect{X: x, Y: y - ascent, W: style.Width(s), H: ascent + descent}, string([]byte(s))})
	}
}

func (l lab) read() []placedText {
	var p page
	l.Draw(&p)
	return p.texts
}

// find returns where a text is drawn, in points.
func (l lab) find(text string) ui.Rect {
	l.t.Helper()
	for _, placed := range l.read() {
		if placed.text == text {
			return placed.Rect
		}
	}
	l.t.Fatalf("%q is not on show", text)
	return ui.Rect{}
}

// point sends a pointer event at a place given in points.
func (l lab) point(kind ui.EventKind, x, y float64) {
	l.Handle(ui.Event{Kind: kind, X: x * l.Scale(), Y: y * l.Scale()})
}

func (l lab) click(text string) {
	l.t.Helper()
	r := l.find(text)
	l.point(ui.Press, r.MidX(), r.MidY())
	l.point(ui.Release, r.MidX(), r.MidY())
}

func expectNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}
