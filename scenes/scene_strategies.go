package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

var strategiesLesson = lesson{
	name:     "strategies",
	controls: withHighlight | withFPS | withDelay | withCost | withJitter | withNoise | withClamp,
	try:      "Set 60 fps: fixed judders on the clock’s noise alone.\nPress S to read each loop.",
	opening: func(s *Settings) {
		s.Strategy, s.FPS, s.Noise = timing.Fixed, 50, 2*time.Millisecond
	},
	start: func(s *stage) scene {
		for _, strategy := range timing.Strategies() {
			addRunner(s.emulate(string(strategy), s.FPS, nil), strategy)
		}
		return strategies{s}
	},
}

// strategies races every loop on one machine.
type strategies struct{ *stage }

func (s strategies) update(dt time.Duration) bool {
	for _, t := range s.tracks {
		t.emulated.SetRate(s.FPS)
	}
	return s.stage.update(dt)
}

func (s strategies) hint() string {
	return "One machine, every loop: a flat line is smooth motion. Press H and see which keep their time."
}

func (s strategies) draw(u *ui.UI, area ui.Rect) {
	drawLoop(u, area.CutBottom(loopHeight), s.Strategy)
	area.CutBottom(ui.Gap)
	s.drawStandings(u, area, false)
}
