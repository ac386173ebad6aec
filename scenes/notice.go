package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/ui"
)

// A notice is a message laid over the scene for a while.
type notice struct {
	text  string
	alarm bool
	left  time.Duration
}

// Notify shows a message. An alarm stays longer, unless it is dismissed.
func (a *App) Notify(text string, alarm bool) {
	a.notice = notice{text, alarm, 4 * time.Second}
	if alarm {
		a.notice.left = 15 * time.Second
	}
}

func (n *notice) draw(u *ui.UI, area ui.Rect) {
	if n.left <= 0 {
		return
	}
	const margin = 14
	width := min(ui.Strong.Width(n.text)+1, area.W-4*margin)
	text := u.Elide(ui.Strong, 5*width, n.text)
	height := ui.Strong.Height(width, text)
	r := ui.Rect{X: area.MidX() - width/2, Y: area.Bottom() - height - 2*margin, W: width, H: height}
	fill := ui.Ink
	if n.alarm {
		fill = ui.Alarm
	}
	box := r.Inset(-margin, -margin+4)
	u.Fill(box, ui.Radius, fill)
	u.Paragraph(r, ui.Strong, ui.Paper, text)
	if u.Clicked(box) {
		n.left = 0
	}
}

// Dismiss takes any message away.
func (a *App) Dismiss() { a.notice.left = 0 }
