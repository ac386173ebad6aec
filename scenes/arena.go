package scenes

import (
	"math"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/scenes/world"
)

// An arena is a track whose world is the bouncing square.
type arena struct {
	*track
	box   *world.Box
	color ui.Color
}

func newArena(t *track, mirror bool, c ui.Color) arena {
	box := &world.Box{Mirror: mirror}
	t.World, t.position = box, box.At
	return arena{t, box, c}
}

func (a arena) ghost(at time.Duration) float64 { return a.box.Ghost(at, a.Loop.Config().TickRate) }

// off is the distance from the ghost when the frame on show appeared.
func (a arena) off() float64 { return math.Abs(a.latest().position - a.ghost(a.latest().seen)) }

// draw shows the square between its walls and, sinking below it, where it and
// its ghost have been.
func (a arena) draw(u *ui.UI, r ui.Rect, now time.Duration) {
	const (
		side, wall = 24.0, 10.0
		trail      = 5 * time.Second
		strobe     = 100 * time.Millisecond
	)
	floor := r
	u.Fill(floor.CutLeft(wall), 0, ui.Rule)
	u.Fill(floor.CutRight(wall), 0, ui.Rule)
	u.Outline(r, 0, 1, ui.Rule)
	course := floor.Inset(side/2, 0)
	place := func(px float64) float64 {
		return ui.Clamp(course.X+course.W*px/world.BoxTravel, r.X+side/2-4, r.Right()-side/2+4)
	}

	ghostX, caption := place(a.ghost(now)), floor.CutTop(17)
	caption.W = ui.Small.Width("ghost")
	caption.X = ui.Clamp(ghostX-caption.W/2, floor.X+1, floor.Right()-caption.W-1)
	u.Label(caption, ui.Small, ui.Muted, ui.Left, "ghost")
	top := floor.CutTop(side + 10)
	past := floor.Inset(0, 5)
	edge := scrolled(a.now)
	for m := range a.within(trail - (edge - a.now)) {
		if m.end/strobe != (m.end-m.Length)/strobe || m.Length > strobe*3/4 {
			y := past.Y + past.H*float64(edge-m.end)/float64(trail)
			u.Dot(place(a.ghost(m.seen)), y, 2.5, ui.Ghost.Tint(0.6))
			u.Dot(place(m.position), y, 2, a.color)
		}
	}
	drawPiece(u, place(a.latest().position), ghostX, top.MidY(), side, a.color)
}

// drawStatus names what has gone wrong, or else explains the dots, at the right of r.
func (a arena) drawStatus(u *ui.UI, r ui.Rect, stepCost time.Duration) {
	switch {
	case a.Spirals(stepCost):
		u.Pill(r, ui.Alarm, u.Join("SPIRAL ", u.Time(lane.Ms(a.debt()))))
	case a.box.Stuck():
		u.Pill(r, ui.Alarm, "STUCK")
	default:
		u.Label(r, ui.Small, ui.Muted, ui.Right, "trail: last 5 s")
	}
}

func (a arena) drawError(u *ui.UI, r ui.Rect) {
	off := a.off()
	u.Stat(r, "From ghost", u.Format("{0} px", off), alarmIf(off >= 3))
}
