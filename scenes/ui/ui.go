package ui

// UI is the little that widgets remember between passes. A program describes
// its whole interface once for each event and once to draw, so no click or key
// is lost however many arrive in a frame.
type UI struct {
	Canvas

	// OnOverflow, if set, is told of each text that does not fit its place.
	OnOverflow func(text string)

	event   Event
	x, y    float64 // the pointer
	scratch []byte  // the text formatted in this pass

	// Controls are numbered from 1 in the order that they are described.
	controls int
	focus    int
	dragged  int
	ring     bool // the keyboard is in use, so focus is shown
}

// Begin starts a pass that draws on c and reacts to e, which may be the zero Event.
func (u *UI) Begin(c Canvas, e Event) {
	if u.scratch == nil {
		u.scratch = make([]byte, 0, 8<<10)
	}
	switch {
	case e.Kind == Move || e.Kind == Press || e.Kind == Release:
		u.x, u.y = e.X, e.Y
		if e.Kind != Move {
			u.dragged, u.ring = 0, false
		}
	case e.Key == KeyUp || e.Key == KeyTab && e.Shift:
		u.moveFocus(-1)
	case e.Key == KeyDown || e.Key == KeyTab:
		u.moveFocus(1)
	}
	u.Canvas, u.event, u.controls, u.scratch = c, e, 0, u.scratch[:0]
}

// Blur forgets the focus and any drag, for when the controls are replaced.
func (u *UI) Blur() { u.focus, u.dragged = 0, 0 }

func (u *UI) moveFocus(by int) {
	u.ring = true
	if u.focus += by; u.focus < 1 {
		u.focus = u.controls
	} else if u.focus > u.controls {
		u.focus = 1
	}
}

// A Touch is what the user is doing to a control in this pass.
type Touch struct {
	Hovered   bool
	Activated bool    // by a click or Enter
	Dragging  bool    // the pointer has just pressed it, or moved since
	X         float64 // of the pointer
	Nudge     int     // by arrows or the wheel; Home and End are far past any range
}

// Control makes r a stop for the Tab key, and reports what happens to it.
func (u *UI) Control(r Rect) Touch {
	u.controls++
	e := u.event
	touch := Touch{Hovered: u.Hovered(r), X: u.x, Activated: u.Clicked(r)}
	if touch.Activated {
		u.focus, u.dragged = u.controls, u.controls
	}
	touch.Dragging = u.dragged == u.controls && (e.Kind == Press || e.Kind == Move)
	if e.Kind == Wheel && touch.Hovered {
		touch.Nudge = e.Turns
	}
	if u.focus == u.controls {
		if e.Kind == Type {
			touch.Activated, touch.Nudge = e.Key == KeyEnter, nudge(e)
			u.ring = u.ring || touch.Nudge != 0
		}
		if u.ring {
			u.Outline(r.Inset(-5, -1), 6, 2, Accent.Tint(0.55))
		}
	}
	return touch
}

func nudge(e Event) int {
	const far = 1 << 20
	size := 1
	if e.Shift {
		size = 10
	}
	switch e.Key {
	case KeyLeft:
		return -size
	case KeyRight:
		return size
	case KeyHome:
		return -far
	case KeyEnd:
		return far
	default:
		return 0
	}
}

// Hovered reports whether the pointer is over r.
func (u *UI) Hovered(r Rect) bool { return r.Contains(u.x, u.y) }

// Clicked reports whether this pass's event is a press on r.
func (u *UI) Clicked(r Rect) bool { return u.event.Kind == Press && u.Hovered(r) }
