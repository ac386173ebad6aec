package scenes

import (
	"slices"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

var spiralLesson = lesson{
	name:     "spiral",
	controls: withLoop | withDelay | withCost | withClamp,
	loops:    slices.DeleteFunc(timing.Strategies(), func(s timing.Strategy) bool { return !s.Accumulates() }),
	try:      "Take the step cost under the tipping point: frames settle where predicted.\nSet it to 0 and add delay: nothing spirals.\nShorten the max frame: the game answers sooner, and runs slower.",
	opening:  func(s *Settings) { s.Strategy, s.StepCost = timing.Fixed, 20*time.Millisecond },
	start: func(s *stage) scene {
		addRunner(s.emulate("variable", s.FPS, nil), timing.Variable)
		unclamped := s.emulate(string(s.Strategy)+"-unclamped", s.FPS, nil)
		addRunner(unclamped, s.Strategy)
		unclamped.own.MaxFrame = timing.NoClamp
		addRunner(s.emulate(string(s.Strategy)+"-clamped", s.FPS, nil), s.Strategy)
		return spiral{s}
	},
}

// spiral shows what expensive steps do with and without an accumulator and a clamp.
type spiral struct{ *stage }

func (s spiral) hint() string {
	switch {
	case s.load() >= 1:
		return "A step costs more than a tick. With no clamp every frame is longer; the clamp drops time instead."
	case s.StepCost == 0:
		return "Delay alone never spirals: a long frame brings more steps, but here they cost nothing."
	default:
		return "Below the tipping point frames settle at (base + delay) / (1 − c), where c is step cost / tick."
	}
}

// predicted is the closed form for a track's frame time, if it has one.
func (s spiral) predicted(t *track) (time.Duration, bool) {
	idle := t.emulated.Period() + s.Delay
	if t.own.Strategy == timing.Variable {
		return idle + s.StepCost, true
	}
	return lane.SettledFrame(idle, s.load(), t.Loop.Config().MaxFrame)
}

func (s spiral) draw(u *ui.UI, area ui.Rect) {
	const span = 6 * time.Second
	graphs := [...]*series{&stepCounts, &frameTimes, &debts}
	var tops [len(graphs)]float64
	for i, graph := range graphs {
		tops[i] = graph.top(s.tracks, span)
	}
	clamp := "Clamp off"
	if s.MaxFrame != timing.NoClamp {
		clamp = "Clamped"
	}
	names := [...]string{"Variable", "No clamp", clamp}
	colors := [...]ui.Color{ui.Ink, ui.Red, ui.Blue}

	for i, t := range s.tracks {
		r := u.Card(area.Column(i, len(s.tracks), ui.Gap))
		title := r.CutTop(22)
		drawName(u, &title, colors[i], names[i])
		switch {
		case t.Spirals(s.StepCost):
			u.Pill(title, ui.Alarm, "SPIRAL")
		case t.recent.Clamped > 0:
			u.Pill(title, ui.Alarm, "SLOWED")
		default:
			u.Pill(title, ui.Accent, "STEADY")
		}
		drawRace(u, r.CutTop(40), t, s.now, colors[i])
		s.drawFigures(u, r.CutTop(2*ui.StatHeight+6), t)
		r.CutTop(10)
		for g, graph := range graphs {
			graph.draw(u, r.Row(g, len(graphs), 6), t, span, tops[g], colors[i])
		}
	}
}

func (s spiral) drawFigures(u *ui.UI, r ui.Rect, t *track) {
	upper, lower := r.Row(0, 2, 6), r.Row(1, 2, 6)
	measured, forecast := t.recent.MeanFrame(), "no limit"
	settles, bounded := s.predicted(t)
	if bounded {
		forecast = u.Time(lane.Ms(settles))
	} else {
		measured = max(t.Last.Length, t.waiting())
	}
	u.Stat(upper.Column(0, 2, 0), "Frame time", u.Time(lane.Ms(measured)), alarmIf(!bounded))
	u.Stat(upper.Column(1, 2, 0), "Predicted", forecast, ui.Muted)
	drawSpeed(u, lower.Column(0, 2, 0), t, s.StepCost)
	drawDropped(u, lower.Column(1, 2, 0), t)
}
