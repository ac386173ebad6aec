// Package paint turns drawing calls into quads: plain rectangles, and pieces of
// one atlas that holds every glyph and round shape. Any SDL since 2.0.12 can
// draw those, with a GPU or without. It also finds which quads differ from the
// last frame's, so that a CPU redraws only what moved. It is pure Go.
package paint

import (
	"image"
	"math"

	"github.com/steplab/steplab/scenes/ui"
)

// A Quad is a rectangle of pixels in one colour.
type Quad struct {
	X, Y, W, H int32
	U, V       int16 // where its mask is in the atlas, if Masked
	Masked     bool
	Color      ui.Color
}

// A Sheet is a [ui.Canvas] that collects one frame's quads.
type Sheet struct {
	Atlas *Atlas

	size   image.Point
	scale  float64
	quads  []Quad
	damage damage
}

// Begin starts a frame of a size in pixels, at a number of pixels per point.
func (s *Sheet) Begin(size image.Point, scale float64) {
	if scale != s.scale || s.Atlas.full {
		s.Atlas, s.scale = newAtlas(scale), scale
		s.Invalidate()
	}
	if size != s.size {
		s.size, s.damage = size, newDamage(size)
	}
	if s.quads == nil {
		s.quads = make([]Quad, 0, 1<<15) // more than any scene, so no frame allocates
	}
	s.quads = s.quads[:0]
}

// pixels rounds a length in points.
func (s *Sheet) pixels(points float64) int32 { return int32(math.Floor(points*s.scale + 0.5)) }

// A box is a rectangle in pixels whose corners have a radius that fits it.
type box struct{ x, y, w, h, radius int32 }

func (s *Sheet) box(r ui.Rect, radius float64) box {
	x, y := s.pixels(r.X), s.pixels(r.Y)
	w, h := s.pixels(r.Right())-x, s.pixels(r.Bottom())-y
	if r.W == r.H || r.H == 1 {
		h = max(s.pixels(r.H), 1) // a square or a hairline keeps its size wherever it is
	}
	if r.W == r.H {
		w = h
	}
	return box{x, y, w, h, min(s.pixels(radius), w/2, h/2)}
}

func (s *Sheet) solid(x, y, w, h int32, c ui.Color) {
	if w > 0 && h > 0 {
		s.quads = append(s.quads, Quad{X: x, Y: y, W: w, H: h, Color: c})
	}
}

func (s *Sheet) stamp(x, y int32, m mask, c ui.Color) {
	if m.w > 0 {
		s.quads = append(s.quads, Quad{x + int32(m.left), y + int32(m.top), int32(m.w), int32(m.h), m.u, m.v, true, c})
	}
}

// corners draws the four quarters of a ring at the corners of b.
func (s *Sheet) corners(b box, width int32, c ui.Color) {
	if b.radius <= 0 {
		return
	}
	ring, r := s.Atlas.ring(b.radius, width), int16(b.radius)
	for i := range int16(4) {
		right, lower := i&1, i>>1
		quarter := mask{u: ring.u + right*r, v: ring.v + lower*r, w: min(r, ring.w), h: r}
		s.stamp(b.x+int32(right)*(b.w-b.radius), b.y+int32(lower)*(b.h-b.radius), quarter, c)
	}
}

// Fill implements [ui.Canvas].
func (s *Sheet) Fill(r ui.Rect, radius float64, c ui.Color) {
	b := s.box(r, radius)
	s.solid(b.x+b.radius, b.y, b.w-2*b.radius, b.radius, c)
	s.solid(b.x, b.y+b.radius, b.w, b.h-2*b.radius, c)
	s.solid(b.x+b.radius, b.y+b.h-b.radius, b.w-2*b.radius, b.radius, c)
	s.corners(b, b.radius, c)
}

// Outline implements [ui.Canvas].
func (s *Sheet) Outline(r ui.Rect, radius, width float64, c ui.Color) {
	b, line := s.box(r, radius), max(s.pixels(width), 1)
	s.solid(b.x+b.radius, b.y, b.w-2*b.radius, line, c)
	s.solid(b.x+b.radius, b.y+b.h-line, b.w-2*b.radius, line, c)
	s.solid(b.x, b.y+b.radius, line, b.h-2*b.radius, c)
	s.solid(b.x+b.w-line, b.y+b.radius, line, b.h-2*b.radius, c)
	s.corners(b, line, c)
}

// split returns the pixel that holds a coordinate, and the phase within it.
func (s *Sheet) split(points float64) (pixel int32, phase int) {
	fine := int32(math.Floor(points*s.scale*phases + 0.5))
	return fine >> phaseBits, int(fine & (phases - 1))
}

// Dot implements [ui.Canvas].
func (s *Sheet) Dot(x, y, radius float64, c ui.Color) {
	px, phaseX := s.split(x)
	py, phaseY := s.split(y)
	s.stamp(px, py, s.Atlas.dot(s.pixels(radius*phases), phaseX, phaseY), c)
}

// Text implements [ui.Canvas].
func (s *Sheet) Text(x, y float64, style ui.Style, c ui.Color, text string) {
	baseline, advances := s.pixels(y), style.Advances()
	for _, r := range text {
		glyph, drawn := ui.Glyph(r)
		if r != ' ' {
			px, phase := s.split(x)
			s.stamp(px, baseline, s.Atlas.glyph(style, glyph, drawn, phase), c)
		}
		x += float64(advances[glyph])
	}
}
