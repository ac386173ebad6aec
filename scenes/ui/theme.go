package ui

// A Color is opaque, written 0xRRGGBB. Nothing is translucent: tints are mixed
// beforehand, which is faster to draw and easier to fit in a GIF.
type Color uint32

// The theme is light and has one accent, to read well on a projector.
const (
	Page   Color = 0xf1f3f5
	Paper  Color = 0xffffff
	Rule   Color = 0xdde1e6
	Ghost  Color = 0x9aa3af
	Muted  Color = 0x566070
	Ink    Color = 0x1f2430
	Accent Color = 0x0f766e
	Alarm  Color = 0xb45309
	Blue   Color = 0x2563eb
	Red    Color = 0xdc2626
)

// The grid.
const (
	Gap    = 12.0 // between cards, and inside them
	Radius = 8.0  // of a card's corners
)

// Tint mixes a share of the colour into white.
func (c Color) Tint(share float64) Color {
	var mixed Color
	for shift := 0; shift < 24; shift += 8 {
		mixed |= Color(255-float64(255-c>>shift&255)*share) << shift
	}
	return mixed
}

// RGB returns the colour's channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }
