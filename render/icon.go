package render

import (
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes/ui"
)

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
