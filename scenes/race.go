package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
)

// addRunner gives a track a runner, and a strategy that the controls leave alone.
func addRunner(t *track, strategy timing.Strategy) *world.Runner {
	runner := &world.Runner{}
	t.World, t.position, t.own.Strategy = runner, runner.At, strategy
	return runner
}

// drawStandings draws a race track and a row of figures for each of the stage's
// tracks: over the whole run if total is set, or else the last two seconds.
func (s *stage) drawStandings(u *ui.UI, r ui.Rect, total bool) {
	const nameWidth = 104
	r = u.Card(r)
	figureWidth := ui.Clamp(r.W/11, 66, 96)

	head := r.CutTop(20)
	u.Label(head.CutLeft(nameWidth), ui.Small, ui.Muted, ui.Left, "Loop")
	names := head.CutRight(4 * figureWidth)
	for i, name := range [...]string{"Speed", "Judder", "Lag", "Dropped"} {
		u.Label(names.Column(i, 4, 0), ui.Small, ui.Muted, ui.Right, name)
	}
	u.Label(head, ui.Small, ui.Muted, ui.Left, "Race, and each frame’s motion error")

	for i, t := range s.tracks {
		row := r.Row(i, len(s.tracks), 0)
		if u.Clicked(row) {
			s.Strategy = t.own.Strategy
		}
		c := ui.Ink
		if t.own.Strategy == s.Strategy {
			c = ui.Accent
			u.Fill(row.Inset(-6, 0), 0, ui.Accent.Tint(0.07))
			u.Fill(ui.Rect{X: row.X - 9, Y: row.Y, W: 3, H: row.H}, 0, ui.Accent)
		}
		u.Fill(ui.Rect{X: row.X - 6, Y: row.Y, W: row.W + 12, H: 1}, 0, ui.Rule)
		u.Label(row.CutLeft(nameWidth), ui.Strong, c, ui.Left, string(t.own.Strategy))
		s.drawFigures(u, row.CutRight(4*figureWidth), t, total)

		course := row.Inset(0, 3)
		drawRace(u, course.CutTop(max(course.H/2, 22)), t, s.now, c)
		drawSlips(u, course, t, c)
	}
}

func (s *stage) drawFigures(u *ui.UI, r ui.Rect, t *track, total bool) {
	if t.Spirals(s.StepCost) {
		u.Pill(r, ui.Alarm, u.Join("SPIRAL OF DEATH: ", u.Time(lane.Ms(t.debt())), " BEHIND"))
		return
	}
	if t.frames == 0 {
		return
	}
	meter := t.recent
	if total {
		meter = t.total
	}
	speed, c := percent(u, meter.Speed())
	judder, lag := lane.Ms(meter.Judder()), lane.Ms(meter.Lag())
	u.Label(r.Column(0, 4, 0), ui.Strong, c, ui.Right, speed)
	u.Label(r.Column(1, 4, 0), ui.Strong, ui.Ink, ui.Right, u.Time(judder))
	u.Label(r.Column(2, 4, 0), ui.Strong, ui.Ink, ui.Right, u.Time(lag))
	u.Label(r.Column(3, 4, 0), ui.Strong, alarmIf(t.Meter.Dropped > 0), ui.Right, u.Time(lane.Ms(t.Meter.Dropped)))
}

// drawSlips shows how far each recent frame moved too much (up) or too little
// (down). The marks stay put and are swept over, so they can be read.
func drawSlips(u *ui.UI, r ui.Rect, t *track, c ui.Color) {
	const sweep, fullScale = 2 * time.Second, 12 * time.Millisecond
	u.Fill(r.Band(1), 0, c.Tint(0.25))
	for m := range t.within(sweep * 19 / 20) {
		rise := r.H / 2 * ui.Clamp(float64(m.Slip)/float64(fullScale), -1, 1)
		x := r.X + (r.W-2)*float64(m.end%sweep)/float64(sweep)
		u.Fill(ui.Rect{X: x, Y: r.MidY() - max(rise, 0), W: 2, H: max(rise, -rise)}, 0, c.Tint(0.6))
	}
}
