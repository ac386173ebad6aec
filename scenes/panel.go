package scenes

import (
	"strings"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

// controls is a set of the panel's optional controls.
type controls uint

const (
	withLoop      controls = 1 << iota // one strategy runs, and a new one starts afresh
	withHighlight                      // every strategy runs, and one is picked out
	withBounce
	withFPS
	withRefresh
	withDelay
	withCost
	withJitter
	withNoise
	withClamp
)

const ms = time.Millisecond

type times = ui.Stops[time.Duration]

var (
	allStrategies = timing.Strategies()

	delayStops   = times{0}.Then(20*ms, ms).Then(50*ms, 2*ms).Then(100*ms, 5*ms).Then(200*ms, 10*ms).Then(500*ms, 25*ms)
	costStops    = times{0}.Then(2*ms, ms/4).Then(25*ms, ms/2).Then(50*ms, 5*ms).Then(100*ms, 10*ms)
	jitterStops  = times{0}.Then(5*ms, ms/4).Then(20*ms, ms)
	noiseStops   = times{0}.Then(4*ms, ms/10)
	clampStops   = append(times{20 * ms}.Then(100*ms, 10*ms).Then(500*ms, 50*ms).Then(1000*ms, 250*ms), timing.NoClamp)
	tickStops    = ui.Stops[int]{1}.Then(240, 1)
	fpsStops     = ui.Stops[float64]{5}.Then(75, 1).Then(120, 5).Then(240, 12)
	refreshStops = ui.Stops[float64]{30, 50, 59.94, 60, 75, 120, 144, 240}
)

// A panel lays out controls from the top down.
type panel struct {
	*ui.UI
	room ui.Rect
	gap  float64 // between controls; wider in a taller window
}

func (p *panel) row(height float64) ui.Rect {
	defer p.room.CutTop(p.gap)
	return p.room.CutTop(height)
}

func (p *panel) heading(text string) {
	p.room.CutTop(p.gap / 2)
	p.Label(p.room.CutTop(16+p.gap/2), ui.Heading, ui.Muted, ui.Left, text)
}

const sliderHeight = 37

func (p *panel) timeSlider(label, prefix string, value *time.Duration, stops times) ui.Rect {
	reading := "off"
	if *value != timing.NoClamp {
		reading = p.Join(prefix, roundTime(p.UI, lane.Ms(*value)))
	}
	r := p.row(sliderHeight)
	p.Slider(r, label, reading, value, stops)
	return r
}

func (a *App) drawPanel(u *ui.UI, r ui.Rect) {
	u.Fill(r, 0, ui.Paper)
	u.Fill(ui.Rect{X: r.X, Y: r.Y, W: 1, H: r.H}, 0, ui.Rule)
	p := panel{u, r.Inset(16, 10), ui.Clamp((r.H-490)/14, 4, 14)}
	s, has := &a.stage, a.lesson.controls

	if has&withLoop != 0 {
		p.heading("LOOP")
		loops := a.lesson.strategies()
		u.Choice(p.row(float64((len(loops)+1)/2)*(20+p.gap/2)), &s.Strategy, loops)
	}
	if has&withBounce != 0 {
		u.Switch(p.row(22), "Corrected bounce", &s.Mirror)
	}
	p.heading("MACHINE")
	p.machine(s, has)
	if u.Button(p.row(28), "Hitch", false) {
		s.hitch()
	}

	p.heading("SIMULATION")
	u.Slider(p.row(sliderHeight), "Tick rate", u.Format("{} Hz", float64(s.TickRate)), &s.TickRate, tickStops)
	if has&withClamp != 0 {
		p.timeSlider("Max frame", "", &s.MaxFrame, clampStops)
	}
	if action := &a.lesson.action; action.do != nil && u.Button(p.row(28), action.label, false) {
		action.do(a.scene)
	}

	transport := p.room.CutBottom(30)
	p.suggest(a.lesson.try)
	for i, button := range [...]struct {
		label string
		key   ui.Key
		on    bool
	}{{"Pause", ' ', a.paused}, {"Step", '.', false}, {"Slow", 'm', s.speed != 1}, {"Reset", 'r', false}} {
		if u.Button(transport.Column(i, 4, 5), button.label, button.on) {
			a.typed(button.key)
		}
	}
}

// suggest lists as many experiments as there is room for.
func (p *panel) suggest(experiments string) {
	const indent = 12
	heading := 16 + p.gap
	for experiment := range strings.SplitSeq(experiments, "\n") {
		height := ui.Body.Height(p.room.W-indent, experiment)
		if p.room.H < heading+height+p.gap {
			return
		}
		if heading > 0 {
			p.heading("TRY")
			heading = 0
		}
		r := p.room.CutTop(height + p.gap/2)
		p.Dot(r.CutLeft(indent).X+3, r.Y+ui.Body.LineHeight()/2, 2, ui.Accent)
		p.Paragraph(r, ui.Body, ui.Muted, experiment)
	}
}

func (p *panel) machine(s *stage, has controls) {
	if has&withFPS != 0 {
		p.Slider(p.row(sliderHeight), "Frame rate", p.Format("{} fps", s.FPS), &s.FPS, fpsStops)
	}
	if has&withRefresh != 0 {
		p.Slider(p.row(sliderHeight), "Refresh rate", p.Format("{} Hz", s.Refresh), &s.Refresh, refreshStops)
	}
	if has&withDelay != 0 {
		p.timeSlider("Frame delay", "", &s.Delay, delayStops)
	}
	if has&withCost != 0 {
		slider := p.timeSlider("Step cost", "", &s.StepCost, costStops)
		note := p.room.CutTop(12)
		note.Y = slider.Bottom() + 1
		p.SliderMark(slider, note, "tipping point", time.Second/time.Duration(s.TickRate), costStops)
	}
	if has&withJitter != 0 {
		p.timeSlider("Jitter", "±", &s.Jitter, jitterStops)
	}
	if has&withNoise != 0 {
		p.timeSlider("Clock noise", "±", &s.Noise, noiseStops)
	}
}
