// Package ui is a small immediate-mode interface kit: layout, theme, text,
// widgets and graphs. It draws on a [Canvas] and needs no window.
//
// Lengths are in points. The canvas decides how many pixels a point is.
package ui

// A Canvas is something to draw on. Later calls cover earlier ones.
type Canvas interface {
	// Fill paints a rectangle with rounded corners.
	Fill(r Rect, radius float64, c Color)

	// Outline paints a line just inside the edge of such a rectangle.
	Outline(r Rect, radius, width float64, c Color)

	// Dot paints a disc, placed to a fraction of a pixel.
	Dot(x, y, radius float64, c Color)

	// Text paints one line that starts at x, on the baseline y. It must not
	// keep the string, whose memory is used again in the next frame.
	Text(x, y float64, style Style, c Color, s string)
}

// Blank is a canvas that draws nothing.
type Blank struct{}

// Fill does nothing.
func (Blank) Fill(Rect, float64, Color) {}

// Outline does nothing.
func (Blank) Outline(Rect, float64, float64, Color) {}

// Dot does nothing.
func (Blank) Dot(_, _, _ float64, _ Color) {}

// Text does nothing.
func (Blank) Text(_, _ float64, _ Style, _ Color, _ string) {}
