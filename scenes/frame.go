package scenes

import (
	"strings"

	"github.com/steplab/steplab/scenes/ui"
)

// Draw draws the whole window, in points.
func (a *App) Draw(c ui.Canvas) { a.describe(c, ui.Event{}) }

// describe is one pass over the interface, to draw it or to give it an event.
func (a *App) describe(c ui.Canvas, e ui.Event) {
	u := &a.ui
	u.Begin(c, e)
	area := ui.Rect{W: a.view.width / a.Scale(), H: a.view.height / a.Scale()}
	a.drawTabs(u, area.CutTop(46))
	if !a.options.HidePanel {
		a.drawPanel(u, area.CutRight(ui.Clamp(area.W*0.22, 256, 280)))
	}
	u.Fill(area, 0, ui.Page)
	area = area.Inset(ui.Gap+2, ui.Gap)

	// The hint's room never depends on its words, so the scene holds still.
	lines := 1.0
	if area.W < 880 {
		lines = 2
	}
	top, hint := area.CutTop(lines*ui.Title.LineHeight()), a.scene.hint()
	area.CutTop(ui.Gap - 2)
	switch {
	case a.help:
		hint = "Everything works from the keyboard. Esc closes this."
		drawHelp(u, u.Card(area))
	case !a.loader.first:
		a.scene.draw(u, area)
	}
	if a.notice.left > 0 {
		a.notice.draw(u, top.Inset(0, -6))
	} else {
		u.Paragraph(top.Band(min(ui.Title.Height(top.W, hint), top.H)), ui.Title, ui.Ink, hint)
	}
}

func (a *App) drawTabs(u *ui.UI, r ui.Rect) {
	u.Fill(r, 0, ui.Paper)
	u.Fill(r.CutBottom(1), 0, ui.Rule)
	r.CutLeft(ui.Gap + 2)
	for i, machine := range threeMachines {
		step := 6 * float64(i)
		u.Fill(ui.Rect{X: r.X + step, Y: r.MidY() + 3 - step, W: 6, H: 6}, 0, machine.color)
	}
	r.CutLeft(25)
	u.Word(&r, ui.Title, ui.Ink, "Steplab", ui.Gap)

	if drawTab(u, r.CutRight(tabWidth("Keys")+6), "?", "Keys", a.help) {
		a.help = !a.help
	}
	for i := range lessons {
		l := &lessons[i]
		title := u.Join(capital(l.name), l.name[1:])
		if drawTab(u, r.CutLeft(tabWidth(title)), u.Format("{0}", float64(i+1)), title, l == a.lesson && !a.help) {
			a.open(l)
		}
	}
}

// capital returns the first letter of a scene's name, in upper case.
func capital(name string) string {
	const upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	return upper[name[0]-'a':][:1]
}

func tabWidth(title string) float64 { return ui.Strong.Width(title) + 34 }

// drawTab reports whether the tab was clicked.
func drawTab(u *ui.UI, r ui.Rect, key, title string, current bool) bool {
	c := ui.Muted
	if current {
		c = ui.Accent
		u.Fill(ui.Rect{X: r.X + 6, Y: r.Bottom() - 2, W: r.W - 12, H: 3}, 0, ui.Accent)
	} else if u.Hovered(r) {
		c = ui.Ink
	}
	text := r.Inset(10, 0)
	u.Label(text.CutLeft(12), ui.Small, ui.Ghost, ui.Left, key)
	u.Label(text, ui.Strong, c, ui.Left, title)
	return u.Clicked(r)
}

// glossary explains the figures that several scenes show.
const glossary = `Ghost:the outline shows where a perfect machine would be.
Speed:simulated time over real time.
Judder:how far a frame’s motion strays from the time between frames.
Lag:the age of what is drawn, when it is shown.
Dropped:time that the max-frame clamp threw away.`

func drawHelp(u *ui.UI, r ui.Rect) {
	r = r.Inset(6, 4)
	terms := r.CutBottom(5*21 + 10)
	u.Fill(terms.CutTop(1), 0, ui.Rule)
	terms.CutTop(9)
	for line := range strings.SplitSeq(glossary, "\n") {
		term, meaning, _ := strings.Cut(line, ":")
		row := terms.CutTop(21)
		u.Label(row.CutLeft(82), ui.Strong, ui.Accent, ui.Left, term)
		u.Label(row, ui.Body, ui.Ink, ui.Left, meaning)
	}
	r.CutBottom(6)

	const rows = (len(keyHelp) + 1) / 2
	for i, help := range keyHelp {
		row := r.Column(i/rows, 2, 4).Row(i%rows, rows, 0)
		keycap := row.CutLeft(82).Band(22)
		keycap.W = max(ui.Small.Width(help[0])+14, 26)
		u.Fill(keycap, 5, ui.Page)
		u.Outline(keycap, 5, 1, ui.Rule)
		u.Label(keycap, ui.Small, ui.Ink, ui.Center, help[0])
		u.Label(row, ui.Body, ui.Ink, ui.Left, help[1])
	}
}
