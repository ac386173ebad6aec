package render

import (
	"bytes"
	"image"
	"io"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing/capture"
)

const frame = time.Second / 60

func newApp(t testing.TB, scene string) (*scenes.App, *scenes.Virtual) {
	t.Helper()
	return newAppWith(t, scenes.Options{Scene: scene, Log: lane.NewLog(io.Discard)})
}

func newAppWith(t testing.TB, options scenes.Options) (*scenes.App, *scenes.Virtual) {
	t.Helper()
	host := &scenes.Virtual{Period: frame}
	app, err := scenes.New(options, host)
	if err != nil {
		t.Fatal(err)
	}
	return app, host
}

func openWindow(t testing.TB) *Window {
	t.Helper()
	runtime.LockOSThread()
	w, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRedrawingWhatChangedGivesTheWholePicture(t *testing.T) {
	for i, scene := range scenes.Names() {
		size := []image.Point{{1280, 720}, {901, 603}, {2049, 1153}}[i%3]
		app, host := newApp(t, scene)
		app.Resize(size.X, size.Y, 1)
		offscreen, err := NewOffscreen(size)
		must(t, err)
		var patched *image.RGBA
		for n := range 60 {
			if key := "?? +-pp[]hs"[n%11]; n%4 == 0 {
				app.Handle(ui.Event{Kind: ui.Type, Key: ui.Key(key)})
			}
			app.Dismiss()
			host.Play(app, host.Now()+3*frame)
			patched, _, err = offscreen.Draw(app)
			must(t, err)
		}
		whole, err := snapshot(app, size)
		must(t, err)
		if !bytes.Equal(patched.Pix, whole.Pix) {
			t.Errorf("%s at %v: the patched picture differs from a fresh one", scene, size)
		}
		if _, changed, _ := offscreen.Draw(app); !changed.Empty() {
			t.Errorf("%s: %v was redrawn with nothing changed", scene, changed)
		}
		offscreen.Close()
	}
}

func TestEveryPixelIsPaintedAndTextIsSmooth(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {1367, 769}, {320, 2000}, {3840, 2160}} {
		app, _ := newApp(t, "article")
		app.Resize(size.X, size.Y, 1)
		picture, err := snapshot(app, size)
		must(t, err)
		var reds [256]bool
		for i := 0; i < len(picture.Pix); i += 4 {
			reds[picture.Pix[i]] = true
		}
		if shades := len(slices.DeleteFunc(reds[:], func(seen bool) bool { return !seen })); shades < 100 {
			t.Errorf("%v: only %d shades", size, shades)
		}
		if bytes.Contains(picture.Pix, []byte{0, 0, 0, 255}) {
			t.Errorf("%v: a pixel is black, which the theme never is", size)
		}
	}
}

func TestASteadyFrameOfTheWindowAllocatesNothing(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_RENDER_DRIVER", "software")
	if runtime.GOOS == "windows" {
		t.Skip("C code does not see the test's environment")
	}
	w := openWindow(t)
	for _, scene := range scenes.Names() {
		app, host := newApp(t, scene)
		w.stale = true
		frames := func() {
			for range 150 {
				w.poll(app)
				host.Play(app, host.Now()+frame)
				must(t, w.show(app))
			}
		}
		// The runtime allocates when it starts a thread, which can spoil one count.
		n := 1.0
		for try := 0; try < 3 && n != 0; try++ {
			n = testing.AllocsPerRun(1, frames)
		}
		if n != 0 {
			t.Errorf("%s: %v allocations in 150 frames", scene, n)
		}
	}
}

func TestInputIsTranslated(t *testing.T) {
	key := func(sym sdl.Keycode, code sdl.Scancode, mod uint16, repeat uint8) sdl.Event {
		return &sdl.KeyboardEvent{State: sdl.PRESSED, Repeat: repeat, Keysym: sdl.Keysym{Sym: sym, Scancode: code, Mod: mod}}
	}
	for name, c := range map[string]struct {
		event sdl.Event
		want  ui.Event
	}{
		"HiDPI press":    {&sdl.MouseButtonEvent{State: sdl.PRESSED, Button: sdl.BUTTON_LEFT, X: 10, Y: 7}, ui.Event{Kind: ui.Press, X: 20, Y: 14}},
		"right button":   {&sdl.MouseButtonEvent{State: sdl.PRESSED, Button: sdl.BUTTON_RIGHT}, ui.Event{}},
		"Shift and Tab":  {key(sdl.K_TAB, 0, sdl.KMOD_LSHIFT, 0), ui.Event{Kind: ui.Type, Key: ui.KeyTab, Shift: true}},
		"Ctrl and S":     {key(sdl.K_s, 0, sdl.KMOD_LCTRL, 0), ui.Event{}},
		"held space":     {key(sdl.K_SPACE, 0, 0, 1), ui.Event{}},
		"held arrow":     {key(sdl.K_LEFT, 0, 0, 1), ui.Event{Kind: ui.Type, Key: ui.KeyLeft}},
		"Cyrillic S key": {key('ы', sdl.SCANCODE_S, 0, 0), ui.Event{Kind: ui.Type, Key: 's'}},
		"typed bracket":  {&sdl.TextInputEvent{Text: [32]byte{'['}}, ui.Event{Kind: ui.Type, Key: '['}},
		"typed letter":   {&sdl.TextInputEvent{Text: [32]byte{'s'}}, ui.Event{}},
	} {
		if got := translate(c.event, 2); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestAScreenshotNeverOverwritesAnother(t *testing.T) {
	folder := t.TempDir()
	for side := 1; side <= 3; side++ {
		_, err := saveNew(folder, "shot", image.NewRGBA(image.Rect(0, 0, side, side)))
		must(t, err)
	}
	if files, _ := os.ReadDir(folder); len(files) != 3 {
		t.Errorf("saved %v", files)
	}
}

// BenchmarkFrame times each scene's frame in a real window, taking turns with an
// empty clear-and-present. It needs a display.
func BenchmarkFrame(b *testing.B) {
	hour := &capture.Capture{Frames: make([]capture.Frame, 3600*240)}
	for i := range hour.Frames {
		hour.Frames[i].Time = time.Duration(3000+i*7919%2333) * time.Microsecond
	}
	for _, name := range append(scenes.Names(), "replay-hour") {
		b.Run(name, func(b *testing.B) {
			w := openWindow(b)
			options := scenes.Options{Scene: name}
			if name == "replay-hour" {
				options = scenes.Options{Scene: "replay", Recording: scenes.NewRecording(name, hour)}
			}
			app, host := newAppWith(b, options)
			host.Play(app, 5*time.Second)
			must(b, w.show(app))
			var full, empty time.Duration
			b.ReportAllocs()
			for b.Loop() {
				began := w.Now()
				w.poll(app)
				host.Play(app, host.Now()+frame)
				must(b, w.show(app))
				drawn := w.Now()
				must(b, w.canvas.renderer.Clear())
				must(b, w.canvas.renderer.Flush())
				if w.gpu {
					w.canvas.renderer.Present()
				} else {
					must(b, w.window.UpdateSurface())
				}
				full, empty = full+drawn-began, empty+w.Now()-drawn
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(lane.Ms(full)/float64(b.N), "ms/frame")
			b.ReportMetric(lane.Ms(empty)/float64(b.N), "ms/empty")
			b.ReportMetric(float64(full)/float64(empty), "x-empty")
		})
	}
}
