package cli

import (
	"bytes"
	"errors"
	"fmt"
	"go/doc/comment"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/tune"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
)

type tuneCommand struct {
	Capture captureFlags `embed:""`
	Output  formatFlag   `embed:""`
}

func (*tuneCommand) Help() string {
	return `Give --step-cost, the time that one update takes on the player's machine. A --tick-rate or --max-frame of your own joins the sweep.

Example:

  steplab tune capture.csv --step-cost 2ms`
}

type tuning struct {
	Source         *source        `json:"source"`
	StepCost       float64        `json:"step_cost_ms"`
	Settings       []trialResult  `json:"settings"`
	Recommendation recommendation `json:"recommendation"`
}

type trialResult struct {
	TickRate    int      `json:"tick_rate"`
	MaxFrame    *float64 `json:"max_frame_ms"` // nil for off
	Dropped     float64  `json:"dropped_ms"`
	Worst       float64  `json:"worst_ms"`
	MaxSteps    int      `json:"max_steps"`
	Judder      float64  `json:"judder_ms"`
	Lag         float64  `json:"lag_ms"`
	CPU         float64  `json:"cpu_share"`
	KeepsUp     bool     `json:"keeps_up"`
	Spirals     bool     `json:"spirals"`
	Recommended bool     `json:"recommended"`
}

type recommendation struct {
	KeepsUp  bool            `json:"keeps_up"`
	Strategy timing.Strategy `json:"strategy,omitzero"`
	TickRate int             `json:"tick_rate,omitzero"`
	MaxFrame float64         `json:"max_frame_ms,omitzero"`
	Text     string          `json:"text"`
	Reasons  []string        `json:"reasons"`
}

func (c *tuneCommand) Run(j *job) error {
	if c.Capture.File == "" {
		return errors.New("tune needs a capture: steplab tune FILE --step-cost 2ms")
	}
	captured, err := j.read(&c.Capture)
	if err != nil {
		return err
	}
	if len(captured.Frames) < 2 {
		return fmt.Errorf("%s: one frame is too few to tune on; capture a minute or so", c.Capture.name())
	}
	settings := j.settings.resolve()
	study := tune.Study{Capture: captured, Machine: settings.Machine}
	sweep, err := study.Sweep(j.ctx, settings.Config)
	if err != nil {
		return err
	}
	advice, err := study.Advise(j.ctx, sweep)
	if err != nil {
		return err
	}

	result := tuning{
		Source: sourceOf(captured), StepCost: lane.Ms(settings.StepCost),
		Recommendation: recommendation{advice.KeepsUp, advice.Strategy, advice.TickRate, lane.Ms(advice.MaxFrame), advice.Verdict, advice.Reasons},
	}
	for i := range sweep {
		result.Settings = append(result.Settings, resultOf(&sweep[i], &advice, settings.StepCost))
	}
	if c.Output.Format == "csv" { // which has no place for prose
		j.say(advice.Verdict + " " + strings.Join(advice.Reasons, " "))
	}
	return c.Output.print(j.stdout, result)
}

func resultOf(t *tune.Trial, advice *tune.Advice, stepCost time.Duration) trialResult {
	result := trialResult{
		TickRate: t.TickRate, Dropped: roundMs(t.Dropped), Worst: roundMs(t.Worst), MaxSteps: t.MaxSteps,
		Judder: roundMs(t.Judder()), Lag: roundMs(t.Lag()), CPU: round(t.CPU(stepCost), 4),
		KeepsUp: t.KeepsUp(), Spirals: t.Spirals,
		Recommended: t.TickRate == advice.TickRate && t.MaxFrame == advice.MaxFrame,
	}
	if t.MaxFrame != timing.NoClamp {
		result.MaxFrame = new(lane.Ms(t.MaxFrame))
	}
	return result
}

func (t tuning) csv() [][]string { return csvOf(t.Settings, t.Source) }

func (t tuning) table(w *bytes.Buffer) {
	t.Source.table(w)
	fmt.Fprintf(w, "An interpolated loop, with steps of %g ms:\n", t.StepCost)
	rows := []string{"tick rate\tmax frame\tdropped ms\tworst ms\tmax steps\tjudder ms\tlag ms\tCPU\t"}
	for _, s := range t.Settings {
		clamp, note := "off", ""
		if s.MaxFrame != nil {
			clamp = strconv.FormatFloat(*s.MaxFrame, 'f', -1, 64) + " ms"
		}
		switch {
		case s.Recommended:
			note = "  <- recommended"
		case s.Spirals:
			note = "  spirals"
		case !s.KeepsUp:
			note = "  falls behind"
		}
		rows = append(rows, fmt.Sprintf("%d Hz\t%s\t%.1f\t%.1f\t%d\t%.2f\t%.1f\t%.0f%%\t%s",
			s.TickRate, clamp, s.Dropped, s.Worst, s.MaxSteps, s.Judder, s.Lag, 100*s.CPU, note))
	}
	writeTable(w, rows)

	prose := "Recommendation: " + t.Recommendation.Text + "\n  - " + strings.Join(t.Recommendation.Reasons, "\n  - ")
	w.WriteByte('\n')
	w.Write((&comment.Printer{TextWidth: 88}).Text(new(comment.Parser).Parse(prose)))
}
