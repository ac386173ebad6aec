package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

var liveLesson = lesson{
	name:     "live",
	controls: withLoop | withBounce | withDelay | withCost | withJitter | withClamp,
	try:      "Pass the tipping point, then turn the max frame off.",
	opening:  func(s *Settings) { s.Strategy, s.Mirror = timing.Fixed, true },
	start: func(s *stage) scene {
		t := s.add(&track{Lane: &lane.Lane{Name: "live"}})
		s.held = true
		return &live{stage: s, arena: newArena(t, s.Mirror, ui.Ink), working: true}
	},
}

// workSlice is how long a frame works before the window serves input again.
const workSlice = 25 * time.Millisecond

// live emulates nothing: its frames are the window's own, the delay really
// waits, and the step cost really burns CPU.
type live struct {
	*stage
	arena arena

	origin  time.Duration // the host's time when the scene's was zero
	start   time.Duration // of the frame in progress
	working bool          // on that frame; the first only waits, so that dt is a whole frame
	end     time.Duration // of the last frame's work
	hitches int           // met so far

	burnt, waited time.Duration // by the last frame
}

func (l *live) update(dt time.Duration) bool {
	t := l.arena.track
	if l.held {
		// Pauses are cut out of the scene's time; a frame's worth remains.
		l.origin = l.host.Now() - l.now
		if !l.working {
			l.origin = l.host.Now() - max(l.now, l.start+dt)
		}
	}
	if !l.working {
		t.configure(l.Config)
		_ = t.Loop.SetScale(l.speed) // 1 or slowMotion
		l.now = l.host.Now() - l.origin
		t.Begin(l.now, l.now-l.start)
		l.start, l.working = l.now, true
	}
	l.work()
	t.now = l.now
	return l.working
}

// work burns and waits for one slice, and ends the frame if that was the last.
// The plan is made afresh each time, so a slider acts even on a frame in progress.
func (l *live) work() {
	t := l.arena.track
	stepped := l.start + time.Duration(t.Current.Steps)*l.StepCost
	done := stepped + max(l.Delay+l.JitterAt(l.start), 0)
	hitches := l.HitchesBefore(done+1, l.hitches)
	done += time.Duration(hitches) * lane.HitchLength

	stop := done
	// A short last slice could be overrun by the wait for vsync before it.
	if now := l.host.Now() - l.origin; done-now > 2*workSlice {
		stop = now + workSlice
	}
	l.host.Burn(l.origin + min(stepped, stop))
	l.host.Sleep(l.origin + stop)
	if l.now = l.host.Now() - l.origin; l.now < done {
		return
	}

	if t.Busy {
		t.Finish(l.now-l.end, l.now-l.end)
		l.observe(t, l.now, l.worked())
	}
	l.working, l.end, l.hitches = false, l.now, l.hitches+hitches
	l.burnt, l.waited = stepped-l.start, done-stepped
}

// worked is the game time that has passed since the frame began.
func (l *live) worked() time.Duration { return time.Duration(float64(l.now-l.start) * l.speed) }

func (l *live) hint() string {
	if l.arena.Spirals(l.StepCost) {
		return "This is a real spiral of death, on a real CPU. Lower the step cost or bring the clamp back."
	}
	return "Nothing is emulated here. Drag the delay and this window’s own frames really take that long."
}

func (l *live) draw(u *ui.UI, area ui.Rect) {
	const span = 5 * time.Second
	t := l.arena.track
	drawLoop(u, area.CutBottom(loopHeight), l.Strategy)
	area.CutBottom(ui.Gap)

	r := u.Card(area)
	title := r.CutTop(22)
	drawName(u, &title, ui.Ink, "This window")
	title.CutLeft(ui.Gap)
	u.Word(&title, ui.Small, ui.Muted, describeDisplay(u, l.host.Display()), 0)
	l.arena.drawStatus(u, title, l.StepCost)
	r.CutTop(6)

	graphs := r.CutBottom(max(r.H*0.26, 84))
	for i, graph := range [...]*series{&frameTimes, &stepCounts} {
		graph.draw(u, graphs.Column(i, 2, 2*ui.Gap), t, span, graph.top(l.tracks, span), ui.Accent)
	}
	bars := r.CutBottom(40)
	l.drawBudget(u, bars.Column(0, 2, 2*ui.Gap))
	drawAccumulator(u, bars.Column(1, 2, 2*ui.Gap), t, ui.Accent)

	figures := r.CutBottom(ui.StatHeight+16).Inset(0, 8)
	u.Stat(figures.Column(0, 5, 0), "Frame time", u.Time(lane.Ms(t.recent.MeanFrame())), ui.Ink)
	u.Stat(figures.Column(1, 5, 0), "Judder", u.Time(lane.Ms(t.recent.Judder())), ui.Ink)
	drawSpeed(u, figures.Column(2, 5, 0), t, l.StepCost)
	drawDropped(u, figures.Column(3, 5, 0), t)
	l.arena.drawError(u, figures.Column(4, 5, 0))
	l.arena.draw(u, r, t.Current.Due+l.worked())
}

// drawBudget shows where the last frame's time went.
func (l *live) drawBudget(u *ui.UI, r ui.Rect) {
	line, bar := r.CutTop(18), r.CutTop(10)
	total := max(l.arena.Last.Length, l.burnt+l.waited, 1)
	perTime := bar.W / float64(total)
	u.Fill(bar, 2, ui.Rule)
	u.Fill(bar.CutLeft(float64(l.burnt)*perTime), 0, ui.Alarm)
	u.Fill(bar.CutLeft(float64(l.waited)*perTime), 0, ui.Blue)
	u.Word(&line, ui.Small, ui.Alarm, u.Join("steps ", u.Time(lane.Ms(l.burnt))), ui.Gap)
	u.Word(&line, ui.Small, ui.Blue, u.Join("delay ", u.Time(lane.Ms(l.waited))), ui.Gap)
	u.Label(line, ui.Small, ui.Muted, ui.Right, "draw and wait")
}

func describeDisplay(u *ui.UI, d Display) string {
	if d.Counter == 0 {
		return u.Format("recorded on a virtual clock, {} Hz", d.Refresh)
	}
	return u.Join(u.Format("{} MHz counter, {} Hz by ", d.Counter/1e6, d.Refresh), d.Pacing)
}
