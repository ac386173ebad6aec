package ui

// A Rect is an area. Layout works by cutting pieces off its sides.
type Rect struct{ X, Y, W, H float64 }

// Square returns the square of a given side centred on x, y.
func Square(x, y, side float64) Rect { return Rect{x - side/2, y - side/2, side, side} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX is the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY is the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Contains reports whether a point is inside.
func (r Rect) Contains(x, y float64) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Inset moves the sides in by dx, and the top and bottom by dy.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Band returns the strip of a given height across the middle.
func (r Rect) Band(h float64) Rect { return r.Inset(0, (r.H-h)/2) }

// Column returns the i-th of n equal columns.
func (r Rect) Column(i, n int, gap float64) Rect {
	pitch := (r.W + gap) / float64(n)
	return Rect{r.X + float64(i)*pitch, r.Y, pitch - gap, r.H}
}

// Row returns the i-th of n equal rows.
func (r Rect) Row(i, n int, gap float64) Rect {
	pitch := (r.H + gap) / float64(n)
	return Rect{r.X, r.Y + float64(i)*pitch, r.W, pitch - gap}
}

// CutTop removes a strip from the top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Clamp limits v to the range from low to high.
func Clamp[T int | float64](v, low, high T) T { return max(low, min(v, high)) }
