package render

import (
	"encoding/binary"
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
)

// An Offscreen draws an app into memory, with the window's drawing code and no
// display.
type Offscreen struct {
	canvas  canvas
	surface *sdl.Surface
	picture *image.RGBA
}

// NewOffscreen makes a picture of a size in pixels. Close it after use.
func NewOffscreen(size image.Point) (*Offscreen, error) {
	// The format of most windows, which SDL has its fastest code for.
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, sdl.PIXELFORMAT_RGB888)
	if err != nil {
		return nil, fmt.Errorf("making a %dx%d picture: %w", size.X, size.Y, err)
	}
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		surface.Free()
		return nil, fmt.Errorf("making a renderer: %w", err)
	}
	o := &Offscreen{surface: surface, picture: image.NewRGBA(image.Rectangle{Max: size})}
	o.canvas.attach(renderer, size, true)
	return o, nil
}

// Draw returns the app's picture, and the bounds of what has changed since the
// last call. The picture is overwritten by the next.
func (o *Offscreen) Draw(app *scenes.App) (picture *image.RGBA, changed image.Rectangle, err error) {
	if err := o.canvas.draw(app); err != nil {
		return nil, changed, fmt.Errorf("drawing: %w", err)
	}
	pixels := o.surface.Pixels()
	for area := range o.canvas.sheet.ChangedAreas() {
		r := image.Rect(int(area.X), int(area.Y), int(area.X+area.W), int(area.Y+area.H))
		changed = changed.Union(r)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			from := pixels[y*int(o.surface.Pitch)+4*r.Min.X:][:4*r.Dx()]
			to := o.picture.Pix[o.picture.PixOffset(r.Min.X, y):][:len(from)]
			for i := 0; i < len(from); i += 4 {
				xrgb := binary.NativeEndian.Uint32(from[i:])
				binary.BigEndian.PutUint32(to[i:], xrgb<<8|0xff)
			}
		}
	}
	return o.picture, changed, nil
}

// Close frees SDL's memory. Pictures stay valid.
func (o *Offscreen) Close() {
	o.canvas.detach()
	o.surface.Free()
}
