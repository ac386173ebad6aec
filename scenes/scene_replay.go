package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

var replayLesson = lesson{
	name:     "replay",
	controls: withHighlight | withDelay | withCost | withJitter | withClamp,
	action:   action{'w', "Go to the worst hitch", func(s scene) { s.(*replay).seekWorst() }},
	try:      "Add the step cost of your own game.\nShorten the max frame and press W.\nRun steplab tune on the file for advice.",
	opening:  func(*Settings) {},
	start: func(s *stage) scene {
		if s.recording == nil {
			s.recording = syntheticRecording()
		}
		r := &replay{stage: s}
		r.play(0)
		return r
	},
}

// replay runs every loop on the frame times of a capture.
type replay struct {
	*stage
	from    int              // the frame that the lanes started at
	sliders [5]time.Duration // as of the last update
}

func (r *replay) play(from int) {
	r.from, r.tracks = from, nil
	for _, strategy := range timing.Strategies() {
		replaying := lane.OnCapture(lane.Lane{Name: string(strategy)}, &r.Machine, r.recording.capture, from)
		addRunner(r.add(newTrack(replaying)), strategy)
	}
}

// seek starts the race afresh from a time in the capture.
func (r *replay) seek(to time.Duration) {
	r.now, r.Hitches = 0, nil
	r.play(r.recording.frameAt(to))
}

// seekWorst starts a second before the longest frame.
func (r *replay) seekWorst() { r.seek(r.recording.starts[r.recording.worst] - time.Second) }

// playhead follows the first lane, which never spirals.
func (r *replay) playhead() time.Duration {
	if r.tracks[0].emulated.Ended() {
		return r.recording.length()
	}
	return r.recording.starts[r.from+r.tracks[0].Last.Number]
}

func (r *replay) ended() bool {
	for _, t := range r.tracks {
		if !t.emulated.Ended() && !t.Spirals(r.StepCost) {
			return false
		}
	}
	return true
}

func (r *replay) update(dt time.Duration) bool {
	// After the end a slider would do nothing, so it plays the capture again.
	sliders := [...]time.Duration{r.Delay, r.StepCost, r.Jitter, r.MaxFrame, time.Duration(r.TickRate)}
	if r.ended() && sliders != r.sliders {
		r.seek(r.recording.starts[r.from])
	}
	r.sliders = sliders
	return !r.ended() && r.stage.update(dt)
}

func (r *replay) hint() string {
	switch {
	case r.ended():
		return "That was the whole capture. Drag the playhead, press W for the worst hitch, or R to start again."
	case r.recording.synthetic:
		return "These frames are made up. Record real ones with PresentMon or MangoHud and drop the file here."
	default:
		return "Every loop on the player’s own frames. Press W and watch what each does with the worst hitch."
	}
}

func (r *replay) draw(u *ui.UI, area ui.Rect) {
	card := u.Card(area.CutTop(max(area.H*0.34, 168)))
	r.drawSource(u, card.CutTop(22))
	r.drawSummary(u, card.CutTop(22))
	r.drawTimeline(u, card)
	area.CutTop(ui.Gap)
	r.drawStandings(u, area, true)
}

func (r *replay) drawSource(u *ui.UI, line ui.Rect) {
	rec := r.recording
	if rec.synthetic {
		u.Pill(line, ui.Alarm, "SYNTHETIC")
	}
	u.Word(&line, ui.Strong, ui.Ink, u.Elide(ui.Strong, line.W/2, rec.name), ui.Gap)
	about := u.Join(rec.capture.Stream.Application, "  ", rec.capture.Format)
	if others := len(rec.capture.Others); others > 0 {
		about = u.Join(about, u.Format(", one of {0} streams", float64(others+1)))
	}
	if !rec.synthetic {
		u.Label(line, ui.Small, ui.Muted, ui.Left, u.Elide(ui.Small, line.W, about))
	}
}

func (r *replay) drawSummary(u *ui.UI, line ui.Rect) {
	s := r.recording.summary
	for _, figure := range [...][2]string{
		{"frames", u.Format("{0}", float64(s.Frames))},
		{"mean", u.Time(lane.Ms(s.Mean))},
		{"p99", u.Time(lane.Ms(s.P99))},
		{"worst", u.Time(lane.Ms(s.Max))},
		{"hitches", u.Format("{0}", float64(s.Hitches))},
	} {
		u.Word(&line, ui.Small, ui.Muted, figure[0], 5)
		u.Word(&line, ui.Strong, ui.Ink, figure[1], ui.Gap+2)
	}
}

func (r *replay) drawTimeline(u *ui.UI, area ui.Rect) {
	rec := r.recording
	length := lane.Ms(rec.length())
	// A loading screen must not flatten all the other frames.
	top := ui.Ceiling(lane.Ms(min(rec.summary.Max, 10*rec.summary.Median)))
	title := u.Join("Frame time; playhead at ", u.Time(lane.Ms(r.playhead())))
	plot := ui.Plot{End: length, Top: top,
		Rect: u.Graph(area, ui.Axes{Title: title, Top: roundTime(u, top), Start: "0 s", End: u.Time(length)})}

	bars := ui.Bars{Plot: plot, Color: ui.Blue.Tint(0.6)}
	span := length / float64(len(rec.peaks))
	for i, peak := range rec.peaks {
		bars.Add(u, float64(i)*span, float64(i+1)*span, lane.Ms(peak))
	}
	bars.Flush(u)
	x, y := plot.At(lane.Ms(rec.starts[rec.worst]+rec.summary.Max/2), lane.Ms(rec.summary.Max))
	u.Dot(x, y, 4, ui.Alarm)

	touch := u.Control(plot.Inset(0, -4))
	if touch.Dragging {
		r.seek(time.Duration(ui.Clamp((touch.X-plot.X)/plot.W, 0, 1) * float64(rec.length())))
	} else if touch.Nudge != 0 {
		r.seek(r.playhead() + rec.length()/50*time.Duration(ui.Clamp(touch.Nudge, -50, 50)))
	}
	x, _ = plot.At(lane.Ms(r.playhead()), 0)
	u.Fill(ui.Rect{X: x - 1, Y: plot.Y, W: 2, H: plot.H}, 0, ui.Accent)
	u.Fill(ui.Rect{X: x - 5, Y: plot.Y - 3, W: 10, H: 10}, 3, ui.Accent)
}
