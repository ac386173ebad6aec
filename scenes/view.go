package scenes

import (
	"math"

	"github.com/steplab/steplab/scenes/ui"
)

// Every scene is laid out to fit the least size, in points, and looks its best
// at the usual one.
const (
	LeastWidth  = 900
	LeastHeight = 600
	UsualWidth  = 1280
	UsualHeight = 720
)

// A view maps pixels to points.
type view struct {
	width, height float64 // in pixels
	natural       float64 // pixels per point before the user's zoom
	zoom          float64
}

// Resize gives the size to draw at, in pixels, and how many of those the system
// counts as one.
func (a *App) Resize(width, height int, density float64) {
	v := &a.view
	v.width, v.height = float64(max(width, 1)), float64(max(height, 1))
	v.natural = min(max(density, min(v.width/UsualWidth, v.height/UsualHeight)), v.largest())
}

func (v *view) largest() float64 { return min(v.width/LeastWidth, v.height/LeastHeight) }

// Scale is the number of pixels in a point. It moves in steps, so that dragging
// a window's edge does not redraw the glyphs at every pixel.
func (a *App) Scale() float64 {
	v := &a.view
	return max(math.Floor(min(v.natural*v.zoom, v.largest())*20+1e-9)/20, 0.05)
}

func (a *App) zoom(direction float64) {
	v := &a.view
	zoom := min(v.zoom, v.largest()/v.natural) + direction/10
	v.zoom = ui.Clamp(zoom, 0.7, v.largest()/v.natural)
	if zoom > v.zoom+0.05 {
		a.Notify("This is the largest size that fits. F11 gives it the whole screen.", false)
	}
}
