package render

import (
	"cmp"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/render/paint"
	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/ui"
)

// A canvas draws an app with an SDL renderer. It is the one drawing path: GPU
// or software, window or file.
type canvas struct {
	renderer *sdl.Renderer
	size     image.Point
	retained bool // the target keeps its pixels between frames
	sheet    paint.Sheet
	atlas    *paint.Atlas // the one in texture
	texture  *sdl.Texture
	err      error // the first in this frame

	// What is passed to C lives here, or it would be allocated at each call.
	source, target sdl.Rect
	fills          []sdl.Rect
	fill, tint     ui.Color
}

// attach makes the canvas draw with a renderer, which it then owns.
func (c *canvas) attach(renderer *sdl.Renderer, size image.Point, retained bool) {
	c.renderer, c.size, c.retained = renderer, size, retained
	c.sheet.Invalidate()
	if c.fills == nil {
		c.fills = make([]sdl.Rect, 0, 512)
	}
}

// detach destroys the renderer, and the texture with it.
func (c *canvas) detach() {
	if c.renderer != nil {
		_ = c.renderer.Destroy() // reports stale errors, and nothing can be done
	}
	c.renderer, c.texture, c.atlas = nil, nil, nil
}

// draw paints one frame of the app.
func (c *canvas) draw(app *scenes.App) error {
	c.err = nil
	c.sheet.Begin(c.size, app.Scale())
	app.Draw(&c.sheet)
	if err := c.upload(); err != nil {
		return err
	}
	if c.retained {
		c.sheet.Compare()
		for q := range c.sheet.Changed() {
			c.paint(q)
		}
	} else {
		c.check(c.renderer.Clear())
		for _, q := range c.sheet.Quads() {
			c.paint(q)
		}
	}
	c.flushFills()
	return cmp.Or(c.err, c.renderer.Flush())
}

func (c *canvas) check(err error) { c.err = cmp.Or(c.err, err) }

// upload brings the texture up to date with the atlas.
func (c *canvas) upload() error {
	atlas := c.sheet.Atlas
	from, to := atlas.Fresh()
	if atlas != c.atlas {
		if c.texture != nil {
			_ = c.texture.Destroy() // as for the renderer
		}
		var err error
		side := int32(atlas.Side)
		if c.texture, err = c.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, side, side); err != nil {
			return err
		}
		c.check(c.texture.SetBlendMode(sdl.BLENDMODE_BLEND))
		c.atlas, c.tint, from = atlas, ui.Paper, 0
	}
	if from >= to {
		return nil
	}
	c.source = sdl.Rect{Y: int32(from), W: int32(atlas.Side), H: int32(to - from)}
	return c.texture.UpdateRGBA(&c.source, atlas.Pixels[from*atlas.Side:], atlas.Side)
}

func (c *canvas) paint(q paint.Quad) {
	if q.Masked || q.Color != c.fill || len(c.fills) == cap(c.fills) {
		c.flushFills()
	}
	c.target = sdl.Rect{X: q.X, Y: q.Y, W: q.W, H: q.H}
	if !q.Masked {
		c.fill, c.fills = q.Color, append(c.fills, c.target)
		return
	}
	if q.Color != c.tint {
		c.tint = q.Color
		c.check(c.texture.SetColorMod(q.Color.RGB()))
	}
	c.source = sdl.Rect{X: int32(q.U), Y: int32(q.V), W: q.W, H: q.H}
	c.check(c.renderer.Copy(c.texture, &c.source, &c.target))
}

func (c *canvas) flushFills() {
	if len(c.fills) > 0 { // the binding indexes the slice unchecked
		r, g, b := c.fill.RGB()
		c.check(c.renderer.SetDrawColor(r, g, b, 255))
		c.check(c.renderer.FillRects(c.fills))
		c.fills = c.fills[:0]
	}
}
