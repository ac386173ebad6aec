package ui

import "math"

// A Plot maps data onto an area: x from Start to End, y from 0 up to Top.
type Plot struct {
	Rect
	Start, End, Top float64
}

// Axes names a graph and the ends of its scales.
type Axes struct {
	Title      string
	Top        string
	Start, End string
}

// Graph draws a title and labelled axes in r, and returns the area left for data.
func (u *UI) Graph(r Rect, axes Axes) Rect {
	u.Label(r.CutTop(16), Small, Muted, Left, axes.Title)
	r.CutTop(7)
	bottom := r.CutBottom(15)
	gutter := r.CutLeft(max(Small.Width("000 ms"), Small.Width(axes.Top)) + 6)
	bottom.CutLeft(gutter.W)
	gutter.W -= 6

	u.Label(Rect{gutter.X, r.Y - 5, gutter.W, 12}, Small, Muted, Right, axes.Top)
	u.Label(Rect{gutter.X, r.Bottom() - 8, gutter.W, 12}, Small, Muted, Right, "0")
	u.Label(bottom, Small, Muted, Left, axes.Start)
	u.Label(bottom, Small, Muted, Right, axes.End)
	u.Fill(Rect{r.X, r.Y, r.W, 1}, 0, Rule)
	u.Fill(Rect{r.X, r.Bottom(), r.W, 1}, 0, Ghost)
	return r
}

// Ceiling returns a round number for the top of an axis that must reach v.
func Ceiling(v float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(max(v, 1))))
	for _, step := range [...]float64{1, 1.5, 2, 3, 5, 8} {
		if v <= step*decade {
			return step * decade
		}
	}
	return 10 * decade
}

// At returns where a data point is drawn. Points outside stay at the edge.
func (p Plot) At(x, y float64) (float64, float64) {
	return p.X + p.W*Clamp((x-p.Start)/(p.End-p.Start), 0, 1), p.Bottom() - p.H*Clamp(y/p.Top, 0, 1)
}

// Bars draws a row of bars, left to right. Neighbours too thin to tell apart
// merge into the tallest of them, so no spike is lost.
type Bars struct {
	Plot
	Color Color

	left, right, top float64 // of the bar not yet drawn
	open             bool
}

// Add draws a bar that spans x0 to x1.
func (b *Bars) Add(u *UI, x0, x1, y float64) {
	const thinnest = 1.5
	left, top := b.At(x0, y)
	right, _ := b.At(x1, y)
	if b.open && (right-b.left < thinnest || top == b.top && right-left < separate) {
		b.right, b.top = right, min(top, b.top)
		return
	}
	b.Flush(u)
	b.left, b.right, b.top, b.open = left, right, top, true
	if right-left >= separate {
		b.right--
		b.Flush(u)
	}
}

// separate is the width from which a bar has a gap beside it.
const separate = 4

// Flush draws the last bar.
func (b *Bars) Flush(u *UI) {
	if b.open {
		u.Fill(Rect{b.left, b.top, b.right - b.left, b.Bottom() - b.top}, 0, b.Color)
	}
	b.open = false
}

// Line draws a smooth stroke as a row of overlapping dots, leaving out the last.
func (u *UI) Line(x0, y0, x1, y1, width float64, c Color) {
	dots := math.Ceil(math.Hypot(x1-x0, y1-y0) / (width * 0.6))
	for i := 0.0; i < dots; i++ {
		u.Dot(x0+(x1-x0)*i/dots, y0+(y1-y0)*i/dots, width/2, c)
	}
}
