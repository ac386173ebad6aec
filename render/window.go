// Package render puts the lab on a screen. It is the only importer of SDL, and
// keeps to what SDL 2.0.12 has, which is what the static packages link.
package render

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

// SDL's video calls must all come from the main thread.
func init() { runtime.LockOSThread() }

// ErrNoDisplay means that there is no screen to open a window on.
var ErrNoDisplay = errors.New("no display to open a window on")

// A Window is the lab's window, and the real machine as a [scenes.Host]. Use it
// only on the main goroutine.
type Window struct {
	window  *sdl.Window
	canvas  canvas
	gpu     bool
	density float64 // pixels per unit of the pointer's position
	pacer   timing.Pacer
	counter float64    // the frequency of the pacer's clock
	areas   []sdl.Rect // to present

	stale     bool // the size or the renderer must be looked at again
	minimised bool
	stirred   bool // an event has come since the last frame
	quit      bool
	shots     screenshots
}

// Open opens the window. Close it after use.
func Open() (*Window, error) {
	if err := startVideo(); err != nil {
		return nil, err
	}
	w := &Window{gpu: hasGPU(), stale: true, areas: make([]sdl.Rect, 0, 1024)}
	w.startClock()
	if driver, _ := sdl.GetCurrentVideoDriver(); driver == "x11" && !w.gpu {
		// Or SDL would show its software picture through software OpenGL.
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}

	var err error
	size := openingSize()
	w.window, err = sdl.CreateWindow("Steplab", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		sdl.Quit()
		return nil, fmt.Errorf("opening the window: %w", err)
	}
	w.window.SetMinimumSize(min(scenes.LeastWidth, int32(size.X)), min(scenes.LeastHeight, int32(size.Y)))
	w.readRefresh()
	w.setIcon()
	sdl.StartTextInput()
	return w, nil
}

// Close waits for screenshots still being saved, and closes the window.
func (w *Window) Close() {
	w.shots.saving.Wait()
	w.canvas.detach()
	_ = w.window.Destroy() // SDL is shutting down anyway
	sdl.Quit()
}

func startVideo() error {
	asked := os.Getenv("SDL_VIDEODRIVER") != ""
	if runtime.GOOS == "linux" && !asked && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return ErrNoDisplay // before SDL takes over the console instead
	}
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
	sdl.SetHint(sdl.HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0") // a projector stays lit beside the lecturer's notes
	sdl.SetHint(sdl.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint(sdl.HINT_RENDER_BATCHING, "1")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	// With a screen that it cannot reach, SDL falls back on drivers that show nothing.
	driver, _ := sdl.GetCurrentVideoDriver()
	if (driver == "offscreen" || driver == "dummy" || driver == "evdev") && !asked {
		sdl.Quit()
		return ErrNoDisplay
	}
	return nil
}

// hasGPU reports whether there is a real GPU. On Linux, OpenGL works without
// one, but far more slowly than SDL's own software renderer.
func hasGPU() bool {
	if asked := os.Getenv(sdl.HINT_RENDER_DRIVER); asked != "" {
		return asked != "software"
	}
	if runtime.GOOS != "linux" {
		return true
	}
	for _, device := range []string{"/dev/dri/renderD*", "/dev/nvidia0", "/dev/dxg"} {
		if found, _ := filepath.Glob(device); len(found) > 0 {
			return true
		}
	}
	return false
}

// openingSize is the usual size, if the screen has room for it. Windows counts
// a window's size in pixels, so there it grows with the desktop's scale.
func openingSize() image.Point {
	scale := 1.0
	if _, dpi, _, err := sdl.GetDisplayDPI(0); err == nil && runtime.GOOS == "windows" {
		scale = max(float64(dpi)/96, 1)
	}
	size := image.Pt(int(scenes.UsualWidth*scale), int(scenes.UsualHeight*scale))
	if room, err := sdl.GetDisplayUsableBounds(0); err == nil && room.W > 0 && room.H > 0 {
		size = image.Pt(min(size.X, int(room.W)), min(size.Y, int(room.H)))
	}
	return size
}

// startClock puts the pacer on SDL's performance counter. In the SDL of the
// static Linux package that counts microseconds of the time of day, which can
// be set back; there the pacer keeps the system's monotonic nanoseconds.
func (w *Window) startClock() {
	frequency := sdl.GetPerformanceFrequency()
	if runtime.GOOS == "linux" && frequency == 1e6 {
		w.counter = 1e9
		return
	}
	w.pacer.Clock, w.counter = timing.NewClock(sdl.GetPerformanceCounter, frequency), float64(frequency)
}

// setIcon gives an X11 window the three squares, for where no desktop entry does.
func (w *Window) setIcon() {
	if runtime.GOOS != "linux" {
		return // the package's own icon is better
	}
	icon, err := sdl.CreateRGBSurfaceWithFormat(0, 64, 64, 32, sdl.PIXELFORMAT_ARGB8888)
	if err != nil {
		return
	}
	defer icon.Free()
	const opaque = 0xff << 24
	_ = icon.FillRect(nil, opaque|uint32(ui.Paper)) // an icon is not worth an error
	for i, c := range []ui.Color{ui.Ink, ui.Blue, ui.Red} {
		_ = icon.FillRect(&sdl.Rect{X: int32(8 + 16*i), Y: int32(40 - 16*i), W: 16, H: 16}, opaque|uint32(c))
	}
	w.window.SetIcon(icon)
}

// readRefresh paces frames to the display that the window is on.
func (w *Window) readRefresh() {
	w.pacer.Rate = 60 // where the display does not say
	if index, err := w.window.GetDisplayIndex(); err == nil {
		if mode, err := sdl.GetCurrentDisplayMode(index); err == nil && mode.RefreshRate > 0 {
			w.pacer.Rate = float64(mode.RefreshRate)
		}
	}
}

// ShowError shows a message in a box, for a program that has no terminal.
func ShowError(message string) {
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, "Steplab", message, nil) // there is nowhere left to report to
}
