// Package render puts the lab on a screen. It is the only importer of SDL, and
// keeps to what SDL 2.0.12 has, which is what the static packages link.
package render

import (
	"fmt"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/timing"
)

// SDL's video calls must all come from the main thread.
func init() { runtime.LockOSThread() }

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
	awake     time.Duration // frames are drawn until then, even if nothing moves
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
