package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
)

// A series is something that can be graphed for each frame of a track.
type series struct {
	title  string
	unit   string
	least  float64                 // the axis reaches at least this
	of     func(m *moment) float64 // a finished frame's value
	sofar  func(t *track) float64  // the value of the frame in progress
	rising bool                    // the value climbs with the clock during a frame
}

var (
	frameTimes = series{
		title: "Frame time", unit: "ms", least: 30,
		of:    func(m *moment) float64 { return lane.Ms(m.Length) },
		sofar: func(t *track) float64 { return lane.Ms(t.waiting()) },
	}
	stepCounts = series{
		title: "Steps per frame", least: 5,
		of:    func(m *moment) float64 { return float64(m.Steps) },
		sofar: func(t *track) float64 { return float64(t.Current.Steps) },
	}
	debts = series{
		title: "Debt: time not yet drawn", unit: "ms", least: 100, rising: true,
		of:    func(m *moment) float64 { return lane.Ms(m.debt) },
		sofar: func(t *track) float64 { return lane.Ms(t.debt()) },
	}
)

// scrollStep is how often histories move along: a few points at a time, which
// leaves most frames with little to redraw there.
const scrollStep = 50 * time.Millisecond

// scrolled is the time at a history's newest edge.
func scrolled(now time.Duration) time.Duration { return (now/scrollStep + 1) * scrollStep }

// top is the top of an axis that suits all of the tracks, so they compare.
func (s *series) top(tracks []*track, span time.Duration) float64 {
	top := s.least
	for _, t := range tracks {
		top = max(top, s.sofar(t))
		for m := range t.within(span) {
			top = max(top, s.of(m))
		}
	}
	return ui.Ceiling(top)
}

// draw graphs the last span of a track, with a bar as wide as each frame is long.
func (s *series) draw(u *ui.UI, r ui.Rect, t *track, span time.Duration, top float64, c ui.Color) {
	axes := ui.Axes{Title: s.title, Top: u.Format("{}", top), Start: u.Format("{0} s ago", span.Seconds()), End: "now"}
	if s.unit != "" {
		axes.Top = roundTime(u, top)
	}
	edge := scrolled(t.now)
	plot := ui.Plot{Rect: u.Graph(r, axes), Start: lane.Ms(edge - span), End: lane.Ms(edge), Top: top}

	bars := ui.Bars{Plot: plot, Color: c.Tint(0.6)}
	for m := range t.within(span) {
		s.add(u, &bars, lane.Ms(m.end-m.Length), lane.Ms(m.end), s.of(m))
	}
	bars.Flush(u)
	bars.Color = c.Tint(0.25)
	s.add(u, &bars, lane.Ms(t.latest().end), lane.Ms(t.now), s.sofar(t))
	bars.Flush(u)
}

// add draws one frame: a bar, or a ramp up to its value.
func (s *series) add(u *ui.UI, bars *ui.Bars, start, end, value float64) {
	if s.rising {
		slice := 2 * (bars.End - bars.Start) / bars.W
		for start = max(start, bars.Start); start+slice < end; start += slice {
			bars.Add(u, start, start+slice, value-(end-start-slice))
		}
	}
	bars.Add(u, start, end, value)
}

// roundTime formats a time that needs no fixed number of decimals.
func roundTime(u *ui.UI, ms float64) string {
	if ms >= 1000 {
		return u.Format("{} s", ms/1000)
	}
	return u.Format("{} ms", ms)
}
