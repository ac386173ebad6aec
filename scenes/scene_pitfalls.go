package scenes

import (
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
)

var pitfallsLesson = lesson{
	name:     "pitfalls",
	controls: withLoop | withDelay | withJitter,
	action:   action{'j', "Jump", func(s scene) { s.(*pitfalls).jump() }},
	try:      "Choose fixed, then add delay or jitter: the errors stay the same.\nLower the tick rate: the rows agree, and all are wrong.\nPress J to jump in every row at once.",
	opening:  func(s *Settings) { s.Strategy = timing.Variable },
	start: func(s *stage) scene {
		p := &pitfalls{stage: s}
		for i, machine := range threeMachines {
			p.labs[i] = world.NewLab()
			s.emulate(LaneName(s.Strategy, machine.fps), machine.fps, p.labs[i])
		}
		return p
	},
}

// pitfalls runs four well-known bugs on three machines.
type pitfalls struct {
	*stage
	labs [len(threeMachines)]*world.Lab
}

// jump presses the jump key on every machine at once.
func (p *pitfalls) jump() {
	for _, lab := range p.labs {
		lab.JumpKey.Press()
	}
}

func (p *pitfalls) hint() string {
	switch p.Strategy {
	case timing.Variable:
		return "Same code, different games: read down each column. Choose a fixed step and the rows agree."
	case timing.SemiFixed:
		return "Short steps keep the errors small, but add jitter and the rows no longer agree."
	case timing.PerFrame:
		return "Every step is one tick, so the rows agree in the end; slow machines just take longer to get there."
	default:
		return "With a fixed step every machine makes the same small error, so you can tune it once."
	}
}

func (p *pitfalls) draw(u *ui.UI, area ui.Rect) {
	captions := [len(world.Pitfalls)]string{"height over 1 s", "the bullet’s path", "length over 1 s", "position over 1 s"}
	legend := area.CutBottom(22)
	u.Fill(legend.CutLeft(32).Inset(4, 0).Band(exactWidth), 2, exactColor)
	u.Label(legend, ui.Small, ui.Muted, ui.Left, "The exact solution. Each dot is a step, and each number the error in px.")
	area.CutBottom(4)

	for i := range world.Pitfalls {
		pitfall := &world.Pitfalls[i]
		r := u.Card(area.Column(i, len(world.Pitfalls), 8))
		u.Label(r.CutTop(20), ui.Strong, ui.Ink, ui.Left, pitfall.Title)
		u.Label(r.CutTop(22), ui.Code, ui.Accent, ui.Left, pitfall.Code)
		u.Label(r.CutBottom(16), ui.Small, ui.Muted, ui.Center, captions[i])

		for m, machine := range threeMachines {
			trial := &p.labs[m].Trials[i]
			cell := r.Row(m, len(threeMachines), 0).Inset(0, 3)
			u.Fill(cell.CutTop(1), 0, ui.Rule)
			title := cell.CutTop(30)
			drawName(u, &title, machine.color, u.Format("{} fps", machine.fps))
			if trial.Measured {
				drawMiss(u, title, trial.Error, pitfall.Range)
			}
			if i == world.Bullet {
				drawBullet(u, cell.Inset(4, 4), trial, machine.color)
			} else {
				drawCurve(u, cell.Inset(4, 4), pitfall, trial, machine.color)
			}
		}
	}
}

const exactWidth = 4.0

var exactColor = ui.Ghost.Tint(0.45)

func drawMiss(u *ui.UI, r ui.Rect, miss, scale float64) {
	text, unit := u.Format("{1}", miss), "px"
	switch {
	case miss >= 9999:
		text, unit = "blown", "up"
	case miss >= 99.95:
		text = u.Format("{0}", miss)
	}
	if r.W > 90 {
		text = u.Join(text, " ", unit)
	}
	u.Label(r, ui.Figure, alarmIf(miss > scale/10), ui.Right, text)
}

func drawCurve(u *ui.UI, r ui.Rect, pitfall *world.Pitfall, trial *world.Trial, c ui.Color) {
	const segments = 60
	plot := ui.Plot{Rect: r, End: world.TrialLength.Seconds(), Top: pitfall.Range}
	x, y := plot.At(0, pitfall.Exact(0))
	for i := 1.0; i <= segments; i++ {
		t := plot.End * i / segments
		nextX, nextY := plot.At(t, pitfall.Exact(t))
		u.Line(x, y, nextX, nextY, exactWidth, exactColor)
		x, y = nextX, nextY
	}

	path := trial.Path()
	for i, sample := range path {
		nextX, nextY := plot.At(sample.T, sample.X)
		if i > 0 {
			u.Line(x, y, nextX, nextY, 1.5, c)
		}
		x, y = nextX, nextY
		u.Dot(x, y, stepDot(path), c)
	}
	u.Dot(x, y, 4.5, c)
}

func drawBullet(u *ui.UI, r ui.Rect, trial *world.Trial, c ui.Color) {
	plot := ui.Plot{Rect: r, End: world.Pitfalls[world.Bullet].Range, Top: 1}
	front, _ := plot.At(world.WallFront, 0)
	back, _ := plot.At(world.WallBack, 0)
	u.Fill(ui.Rect{X: r.X, Y: r.Y, W: front - r.X, H: r.H}.Band(exactWidth), 0, exactColor)
	u.Fill(ui.Rect{X: front, Y: r.Y, W: back - front, H: r.H}, 0, ui.Muted)

	path := trial.Path()
	var x float64
	for _, sample := range path {
		x, _ = plot.At(sample.X, 0)
		u.Dot(x, r.MidY(), stepDot(path), c)
	}
	if x == front {
		x -= 4.5 // against the wall, not in it
	}
	u.Dot(x, r.MidY(), 4.5, c)
}

// stepDot is the radius of a step's dot: small where steps are many.
func stepDot(path []world.Sample) float64 {
	if len(path) > 1 && path[1].T > 0.05 {
		return 3
	}
	return 1.6
}
