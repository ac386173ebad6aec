package render

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
)

// retarget fits the canvas and the app to the window as it now is.
func (w *Window) retarget(app *scenes.App) error {
	if w.gpu && w.targetGPU() != nil {
		w.gpu = false
	}
	if !w.gpu {
		if err := w.targetSurface(); err != nil {
			return fmt.Errorf("drawing in the window: %w", err)
		}
	}
	width, _ := w.window.GetSize()
	w.density = float64(w.canvas.size.X) / float64(max(width, 1))
	app.Resize(w.canvas.size.X, w.canvas.size.Y, w.density)
	w.stale = false
	return nil
}

func (w *Window) targetGPU() (err error) {
	renderer := w.canvas.renderer
	if renderer == nil {
		if renderer, err = sdl.CreateRenderer(w.window, -1, sdl.RENDERER_ACCELERATED|sdl.RENDERER_PRESENTVSYNC); err != nil {
			return err
		}
	}
	width, height, err := renderer.GetOutputSize()
	w.canvas.attach(renderer, image.Pt(max(int(width), 1), max(int(height), 1)), false)
	if info, err := renderer.GetInfo(); err == nil {
		w.pacer.VSync = info.Flags&sdl.RENDERER_PRESENTVSYNC != 0
	}
	return err
}

// targetSurface draws on the window's own surface, which keeps its pixels, so a
// frame costs only what changed. A resize replaces that surface.
func (w *Window) targetSurface() error {
	w.canvas.detach()
	w.pacer.VSync = false
	surface, err := w.window.GetSurface()
	if err != nil {
		return err
	}
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		return err
	}
	w.canvas.attach(renderer, image.Pt(int(surface.W), int(surface.H)), true)
	return nil
}

// show draws a frame and presents it.
func (w *Window) show(app *scenes.App) error {
	if w.stale {
		if err := w.retarget(app); err != nil {
			return err
		}
	}
	if err := w.canvas.draw(app); err != nil {
		return err
	}
	if w.gpu {
		w.canvas.renderer.Present()
		return nil
	}
	w.areas = w.areas[:0]
	for area := range w.canvas.sheet.ChangedAreas() {
		w.areas = append(w.areas, sdl.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H})
	}
	if len(w.areas) == 0 {
		return nil
	}
	return w.window.UpdateSurfaceRects(w.areas)
}
