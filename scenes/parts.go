package scenes

import (
	"math"
	"strings"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

// threeMachines are the article's frame rates and colours.
var threeMachines = [...]struct {
	fps   float64
	color ui.Color
}{{60, ui.Ink}, {30, ui.Blue}, {10, ui.Red}}

// drawName cuts a lane's colour and name off the left of r.
func drawName(u *ui.UI, r *ui.Rect, c ui.Color, name string) {
	u.Fill(ui.Square(r.CutLeft(18).X+6, r.MidY(), 12), 2, c)
	u.Word(r, ui.Strong, ui.Ink, name, 4)
}

// drawPiece draws a moving square and, behind it, the outline of its ghost.
func drawPiece(u *ui.UI, x, ghostX, y, side float64, c ui.Color) {
	u.Outline(ui.Square(ghostX, y, side+8), 5, 1.5, ui.Ghost)
	u.Fill(ui.Square(x, y, side), 3, c)
}

// lapX places a runner on a course that takes lap seconds and then repeats.
func lapX(course ui.Rect, position, lap float64) float64 {
	laps := max(position, 0) / lap
	return course.X + course.W*(laps-math.Floor(laps))
}

// drawRace draws a runner and its ghost on a straight course across r.
func drawRace(u *ui.UI, r ui.Rect, t *track, now time.Duration, c ui.Color) {
	const side, lap = 14, 6
	u.Fill(r.Band(2), 0, ui.Rule)
	course := r.Inset(side/2+4, 0)

	// The gap is marked, or a runner nearly a lap behind would seem to lead.
	runner, ghost := t.latest().position, now.Seconds()
	gap := r.Band(4)
	gap.X, gap.W = lapX(course, min(runner, ghost), lap), course.W*min(math.Abs(ghost-runner)/lap, 1)
	wrapped := gap.CutRight(max(gap.Right()-course.Right(), 0))
	wrapped.X = course.X
	u.Fill(gap, 0, ui.Alarm.Tint(0.45))
	u.Fill(wrapped, 0, ui.Alarm.Tint(0.45))
	drawPiece(u, lapX(course, runner, lap), lapX(course, ghost, lap), r.MidY(), side, c)
}

// percent formats a speed, in the alarm colour unless it is right.
func percent(u *ui.UI, speed float64) (string, ui.Color) {
	return u.Format("{0}%", speed*100), alarmIf(math.Abs(speed-1) >= 0.025)
}

func alarmIf(wrong bool) ui.Color {
	if wrong {
		return ui.Alarm
	}
	return ui.Ink
}

func drawSpeed(u *ui.UI, r ui.Rect, t *track, stepCost time.Duration) {
	value, c := "…", ui.Muted
	if t.frames > 0 {
		value, c = percent(u, t.speed(stepCost))
	}
	u.Stat(r, "Speed", value, c)
}

func drawDropped(u *ui.UI, r ui.Rect, t *track) {
	u.Stat(r, "Dropped", u.Time(lane.Ms(t.Meter.Dropped)), alarmIf(t.Meter.Dropped > 0))
}

// drawAccumulator shows the bank filling with the clock and draining in ticks.
func drawAccumulator(u *ui.UI, r ui.Rect, t *track, c ui.Color) {
	config := t.Loop.Config()
	line := r.CutTop(18)
	bar := r.CutTop(10)
	u.Label(line, ui.Small, ui.Muted, ui.Right, stepsTaken(u, t))
	if !config.Strategy.Accumulates() {
		u.Label(line, ui.Small, ui.Muted, ui.Left, "No accumulator")
		u.Outline(bar, 2, 1, ui.Rule)
		return
	}
	u.Label(line, ui.Small, ui.Muted, ui.Left, "Accumulator, in ticks")

	const cells = 8 // each is one tick
	waited := min(t.waiting(), config.MaxFrame)
	ticks := (t.Meter.Banked + waited).Seconds() * float64(config.TickRate)
	for i := range cells {
		u.Gauge(bar.Column(i, cells, 3), ticks-float64(i), c)
	}
}

func stepsTaken(u *ui.UI, t *track) string {
	if t.Last.Steps == 1 {
		return "1 step"
	}
	return u.Format("{0} steps", float64(t.Last.Steps))
}

// loopHeight fits the longest pseudo-code.
const loopHeight = 92.0

// drawLoop shows a strategy's pseudo-code and, where there is room, its summary.
func drawLoop(u *ui.UI, r ui.Rect, strategy timing.Strategy) {
	r = u.Card(r)
	caption := r.CutLeft(108)
	u.Label(caption.CutTop(18), ui.Strong, ui.Accent, ui.Left, string(strategy))
	u.Label(caption.CutTop(18), ui.Small, ui.Muted, ui.Left, "each frame:")

	code := r.CutLeft(min(r.W, 470))
	for line := range strings.SplitSeq(strategy.Pseudocode(), "\n") {
		row := code.CutTop(18)
		statement, _, _ := strings.Cut(line, "//")
		u.Word(&row, ui.Code, ui.Ink, statement, 0)
		u.Label(row, ui.Code, ui.Muted, ui.Left, line[len(statement):])
	}
	if r.W >= 240 {
		u.Fill(r.CutLeft(1), 0, ui.Rule)
		r.CutLeft(ui.Gap + 2)
		u.Paragraph(r, ui.Body, ui.Muted, strategy.Summary())
	}
}
