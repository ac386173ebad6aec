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
)

// ErrNoDisplay means that there is no screen to open a window on.
var ErrNoDisplay = errors.New("no display to open a window on")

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
