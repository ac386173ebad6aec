package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/ui"
)

// A notice is a message that takes the hint's place for a while.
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
	const margin = 8
	width := area.W - 2*ui.Gap
	text := u.Elide(ui.Strong, 5*width, n.text)
	banner := area.CutTop(ui.Strong.Height(width, text) + 2*margin)
	fill := ui.Ink
	if n.alarm {
		fill = ui.Alarm
	}
	u.Fill(banner, ui.Radius, fill)
	u.Paragraph(banner.Inset(ui.Gap, margin), ui.Strong, ui.Paper, text)
	if u.Clicked(banner) {
		n.left = 0
	}
}

// Dismiss takes any message away.
func (a *App) Dismiss() { a.notice.left = 0 }
