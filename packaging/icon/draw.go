package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/vector"
)

// grid is the side of the icon in the units of its shapes. Their edges lie on
// even units, so they stay sharp down to 32 px.
const grid = 64

// A shape is a rectangle with round corners.
type shape struct {
	x, y, w, h, radius float32
	colour             color.NRGBA
}

var (
	teal  = color.NRGBA{0x0F, 0x76, 0x6E, 0xFF}
	paper = color.NRGBA{0xF8, 0xFA, 0xFC, 0xFF}
	black = color.NRGBA{0x1F, 0x24, 0x30, 0xFF}
	blue  = color.NRGBA{0x25, 0x63, 0xEB, 0xFF}
	red   = color.NRGBA{0xDC, 0x26, 0x26, 0xFF}
)

// shapes run from back to front: the tile, then each lane and its square.
var shapes = []shape{
	{4, 4, 56, 56, 12, teal},
	{10, 12, 44, 12, 3, paper}, {42, 14, 8, 8, 1, black},
	{10, 26, 44, 12, 3, paper}, {28, 28, 8, 8, 1, blue},
	{10, 40, 44, 12, 3, paper}, {14, 42, 8, 8, 1, red},
}

func encodePNG(size int) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for _, s := range shapes {
		s.fill(img)
	}
	var buf bytes.Buffer
	err := png.Encode(&buf, img)
	return buf.Bytes(), err
}

func (s shape) fill(img *image.RGBA) {
	size := img.Bounds().Dx()
	scale := float32(size) / grid
	left, top, right, bottom := s.x*scale, s.y*scale, (s.x+s.w)*scale, (s.y+s.h)*scale
	r := s.radius * scale

	path := vector.NewRasterizer(size, size)
	path.MoveTo(left, top+r)
	path.QuadTo(left, top, left+r, top)
	path.LineTo(right-r, top)
	path.QuadTo(right, top, right, top+r)
	path.LineTo(right, bottom-r)
	path.QuadTo(right, bottom, right-r, bottom)
	path.LineTo(left+r, bottom)
	path.QuadTo(left, bottom, left, bottom-r)
	path.ClosePath()
	path.Draw(img, img.Bounds(), image.NewUniform(s.colour), image.Point{})
}
