package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

var articleLesson = lesson{
	name:     "article",
	controls: withLoop | withBounce | withDelay | withCost | withJitter | withClamp,
	try:      "Press S for the next loop.",
	opening: func(s *Settings) {
		s.Strategy = timing.PerFrame
		// Squares stick only on uneven frames, and then only by chance. With
		// this seed the chance comes early.
		s.Jitter, s.Seed = 2*time.Millisecond, 5591
	},
	start: func(s *stage) scene {
		a := &article{stage: s}
		for i, machine := range threeMachines {
			t := s.emulate(LaneName(s.Strategy, machine.fps), machine.fps, nil)
			a.arenas[i] = newArena(t, s.Mirror, machine.color)
		}
		return a
	},
}

// article runs the same code on three machines.
type article struct {
	*stage
	arenas [len(threeMachines)]arena
}

func (a *article) hint() string {
	switch {
	case a.Strategy == timing.PerFrame:
		return "Same code, three frame rates. Watch the red square crawl while its ghost runs on."
	case a.Strategy == timing.Variable && a.Mirror:
		return "With the overshoot mirrored nothing sticks, but steps of any length still break other code."
	case a.Strategy == timing.Variable:
		return "Scaling by dt mends the speed. Now watch the walls: the squares part, and some stick."
	case a.Strategy == timing.Fixed:
		return "Time is banked and spent in equal ticks. The squares stay together and differ only in smoothness."
	default:
		return a.Strategy.Summary()
	}
}

func (a *article) draw(u *ui.UI, area ui.Rect) {
	const span = 5 * time.Second
	drawLoop(u, area.CutBottom(loopHeight), a.Strategy)
	area.CutBottom(ui.Gap)

	top := frameTimes.top(a.tracks, span)
	for i, arena := range a.arenas {
		r := u.Card(area.Column(i, len(a.arenas), ui.Gap))
		title := r.CutTop(22)
		drawName(u, &title, arena.color, u.Format("{} fps", threeMachines[i].fps))
		arena.drawStatus(u, title, a.StepCost)
		r.CutTop(6)

		frameTimes.draw(u, r.CutBottom(max(r.H*0.22, 76)), arena.track, span, top, arena.color)
		drawAccumulator(u, r.CutBottom(38), arena.track, arena.color)
		figures := r.CutBottom(ui.StatHeight+16).Inset(0, 8)
		drawSpeed(u, figures.Column(0, 2, 0), arena.track, a.StepCost)
		arena.drawError(u, figures.Column(1, 2, 0))
		arena.draw(u, r, a.now)
	}
}
