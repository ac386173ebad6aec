package ui

// Card draws a sheet of paper and returns the area inside its margins.
func (u *UI) Card(r Rect) Rect {
	u.Fill(r, Radius, Paper)
	u.Outline(r, Radius, 1, Rule)
	return r.Inset(Gap, Gap-2)
}

// Button reports whether it was pressed. A button that is on is filled.
func (u *UI) Button(r Rect, label string, on bool) bool {
	touch := u.Control(r.Inset(2, -2))
	fill, edge, ink := Paper, Ghost.Tint(0.7), Ink
	switch {
	case on:
		fill, edge, ink = Accent, Accent, Paper
	case touch.Hovered:
		fill, edge = Accent.Tint(0.08), Accent
	}
	u.Fill(r, 6, fill)
	u.Outline(r, 6, 1, edge)
	u.Label(r, Strong, ink, Center, label)
	return touch.Activated
}

// Switch turns something on and off.
func (u *UI) Switch(r Rect, label string, on *bool) {
	if touch := u.Control(r); touch.Activated {
		*on = !*on
	} else if touch.Nudge != 0 {
		*on = touch.Nudge > 0
	}
	track := r.CutRight(32).Band(18)
	fill, knob := Ghost.Tint(0.7), track.X+9
	if *on {
		fill, knob = Accent, track.Right()-9
	}
	u.Label(r, Body, Ink, Left, label)
	u.Fill(track, 9, fill)
	u.Fill(Square(knob, track.MidY(), 14), 7, Paper)
}

// Choice picks one of several names, set out in two columns.
func (u *UI) Choice[T ~string](r Rect, chosen *T, options []T) {
	nudge := u.Control(r).Nudge
	rows := (len(options) + 1) / 2
	for i, option := range options {
		if option == *chosen && nudge != 0 {
			*chosen, nudge = options[Clamp(i+nudge, 0, len(options)-1)], 0
		}
		cell := r.Column(i/rows, 2, 0).Row(i%rows, rows, 0)
		if u.Clicked(cell) {
			*chosen = option
		}
		style, ring, width := Body, Ghost, 1.5
		if option == *chosen {
			style, ring, width = Strong, Accent, 5
		} else if u.Hovered(cell) {
			ring = Accent
		}
		u.Outline(Square(cell.X+8, cell.MidY(), 16), 8, width, ring)
		cell.CutLeft(23)
		u.Label(cell, style, Ink, Left, string(option))
	}
}

// Pill draws a short status at the right of r.
func (u *UI) Pill(r Rect, c Color, text string) {
	pill := r.CutRight(Heading.Width(text) + 16).Band(20)
	u.Fill(pill, 10, c.Tint(0.14))
	u.Label(pill, Heading, c, Center, text)
}

// StatHeight is the height of a Stat.
const StatHeight = 40.0

// Stat draws a number under its name.
func (u *UI) Stat(r Rect, name, value string, c Color) {
	u.Label(r.CutTop(16), Small, Muted, Left, name)
	u.Label(r.CutTop(StatHeight-16), Figure, c, Left, value)
}

// Gauge draws a bar that is filled to a share of its length.
func (u *UI) Gauge(r Rect, share float64, c Color) {
	u.Fill(r, 2, Rule)
	u.Fill(r.CutLeft(r.W*Clamp(share, 0, 1)), 2, c)
}
