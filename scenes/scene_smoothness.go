package scenes

import (
	"math"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
)

var smoothnessLesson = lesson{
	name:     "smoothness",
	controls: withRefresh | withNoise,
	try:      "Press M for slow motion, and watch the dot travel between the two states.\nSet 60 ticks against 59.94 Hz: fixed stutters whenever they cross.\nTake the clock noise away: interpolated is then as good as smoothed.",
	opening: func(s *Settings) {
		s.Refresh, s.TickRate, s.Noise = 60, 25, 2*time.Millisecond
	},
	start: func(s *stage) scene {
		m := &smoothness{stage: s}
		for _, strategy := range []timing.Strategy{timing.Fixed, timing.Interpolated, timing.Extrapolated, timing.Smoothed} {
			m.runners = append(m.runners, addRunner(s.emulate(string(strategy), s.Refresh, nil), strategy))
		}
		return m
	},
}

// smoothness scrolls a view on a display whose rate is not the tick rate.
type smoothness struct {
	*stage
	runners []*world.Runner
}

const (
	strobeLap = 1.5 // seconds for the ball to cross the view
	ballSize  = 18.0
)

func (s *smoothness) update(dt time.Duration) bool {
	for _, t := range s.tracks {
		t.emulated.SetRate(s.Refresh)
	}
	return s.stage.update(dt)
}

func (s *smoothness) hint() string {
	return "Each frame leaves a dot, higher the further it moved. An even, level row is smooth motion."
}

func (s *smoothness) draw(u *ui.UI, area ui.Rect) {
	s.drawLegend(u, area.CutBottom(24))
	area.CutBottom(6)
	for i, t := range s.tracks {
		r := u.Card(area.Row(i, len(s.tracks), 8))
		figures := r.CutLeft(130)
		figures.CutRight(ui.Gap + 4)
		u.Label(figures.CutTop(20), ui.Strong, ui.Ink, ui.Left, string(t.own.Strategy))
		blend := figures.CutBottom(22)
		u.Gauge(blend.CutBottom(5), blendShare(t.Last.Alpha), ui.Accent)
		u.Label(blend, ui.Small, ui.Muted, ui.Left, "Blend")
		u.Label(blend, ui.Small, ui.Ink, ui.Right, u.Format("{2}", t.Last.Alpha))
		u.Stat(figures.Band(ui.StatHeight), "Judder", u.Format("{2} ms", min(lane.Ms(t.recent.Judder()), 9999)), ui.Ink)

		drawStrobe(u, r.CutBottom(r.H*0.36).Inset(ballSize/2+3, 0), t, s.Refresh)
		drawSkyline(u, r, t.latest().position)
		course, y := r.Inset(ballSize/2+3, 0), r.Bottom()-ballSize/2-4
		drawState(u, lapX(course, s.runners[i].Previous, strobeLap), y, false)
		drawState(u, lapX(course, s.runners[i].Current, strobeLap), y, true)
		u.Dot(lapX(course, t.latest().position, strobeLap), y, ballSize/2-2, ui.Accent)
	}
}

// blendShare is the part of a blend past the latest whole state.
func blendShare(alpha float64) float64 {
	if alpha > 1 {
		return alpha - 1
	}
	return alpha
}

// drawState outlines a simulated state: the current square, the previous round.
func drawState(u *ui.UI, x, y float64, current bool) {
	if current {
		u.Outline(ui.Square(x, y, ballSize+2), 3, 1.5, ui.Ink)
	} else {
		u.Outline(ui.Square(x, y, ballSize+2), ballSize/2+1, 1.5, ui.Muted)
	}
}

// drawSkyline draws the view of a camera that has travelled for some seconds.
func drawSkyline(u *ui.UI, r ui.Rect, travelled float64) {
	const pitch, speed = 44.0, 240.0
	heights := [...]float64{0.55, 0.9, 0.4, 0.7, 1, 0.5, 0.8, 0.35, 0.65, 0.95, 0.45}
	first, offset := math.Modf(max(travelled, 0) * speed / pitch)
	for i, x := int(first), r.X-offset*pitch; x < r.Right(); i, x = i+1, x+pitch {
		left, right, h := max(x, r.X), min(x+pitch-12, r.Right()), r.H*heights[i%len(heights)]
		u.Fill(ui.Rect{X: left, Y: r.Bottom() - h, W: right - left, H: h}, 0, ui.Blue.Tint(0.16))
	}
	u.Fill(r.CutBottom(1), 0, ui.Ghost)
}

// drawStrobe leaves a dot where each frame drew the ball. Its height is the
// frame's motion: the middle line is one refresh's worth, the bottom none.
func drawStrobe(u *ui.UI, r ui.Rect, t *track, refresh float64) {
	r.CutTop(4)
	u.Fill(r.Band(1), 0, ui.Rule)
	radius := ui.Clamp(r.W/strobeLap/refresh/2.5, 1, 2.5)
	for m := range t.within(time.Duration(0.93 * strobeLap * float64(time.Second))) {
		excess := ui.Clamp(m.Slip.Seconds()*refresh, -1, 1)
		u.Dot(lapX(r, m.position, strobeLap), r.MidY()-excess*(r.H/2-2), radius, ui.Accent)
	}
}

func (s *smoothness) drawLegend(u *ui.UI, r ui.Rect) {
	for i, name := range [...]string{"previous state", "current state", "drawn"} {
		key := r.CutLeft(ballSize + 8)
		if i < 2 {
			drawState(u, key.X+ballSize/2+1, key.MidY(), i == 1)
		} else {
			u.Dot(key.X+ballSize/2+1, key.MidY(), ballSize/2-2, ui.Accent)
		}
		u.Word(&r, ui.Small, ui.Muted, name, ui.Gap)
	}
	if display := s.host.Display(); display.Counter != 0 && s.Refresh > display.Refresh+1 {
		u.Label(r, ui.Small, ui.Alarm, ui.Right, u.Format("Faster than this {0} Hz display: go by the dots.", display.Refresh))
	}
}
