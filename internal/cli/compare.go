package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/world"
	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

type compareCommand struct {
	Capture  captureFlags `embed:""`
	Strategy strategyList `default:"all" placeholder:"A,B" help:"The loops to run: ${strategies}. The default is all."`
	FPS      rateList     `placeholder:"60,30,10" help:"Frame rates to run each loop at, when there is no capture."`
	Duration *length      `placeholder:"60s" help:"How long to run. A capture runs to its end."`
	Output   formatFlag   `embed:""`
	Log      string       `placeholder:"FILE.csv" help:"Write a row for each frame of each lane."`
}

func (*compareCommand) Help() string {
	return `Examples:

  steplab compare --strategy frame,fixed --fps 60,30,10
  steplab compare --strategy fixed --fps 60 --step-cost 25ms --max-frame off
  steplab compare capture.csv --process game.exe --format json`
}

type comparison struct {
	Source *source      `json:"source,omitzero"`
	Lanes  []laneResult `json:"lanes"`
}

type laneResult struct {
	Strategy timing.Strategy `json:"strategy"`
	FPS      float64         `json:"fps"`
	Frames   int             `json:"frames"`
	Steps    int             `json:"steps"`
	MaxSteps int             `json:"max_steps"`
	Speed    float64         `json:"speed"`
	Dropped  float64         `json:"dropped_ms"`
	Judder   float64         `json:"judder_ms"`
	Lag      float64         `json:"lag_ms"`
	Error    float64         `json:"error_px"`
	State    string          `json:"state"`
	Worst    float64         `json:"worst_ms"`
	Spirals  bool            `json:"spirals"`
}

// A contest is what all the lanes of one comparison share.
type contest struct {
	*job
	settings scenes.Settings
	capture  *capture.Capture // nil at steady frame rates
	duration time.Duration
	log      *lane.Log
}

func (c *compareCommand) Run(j *job) (err error) {
	if err := c.Capture.check("--log", c.Log); err != nil {
		return err
	}
	var result comparison
	run := contest{job: j, settings: j.settings.resolve(), duration: time.Minute}
	rates := c.FPS
	switch {
	case c.Capture.File != "" && len(rates) > 0:
		return errors.New("--fps: a capture has its own frame times; give one or the other")
	case c.Capture.File != "":
		if run.capture, err = j.read(&c.Capture); err != nil {
			return err
		}
		result.Source, run.duration = sourceOf(run.capture), lane.Forever
		rates = []hertz{hertz(round(1000/max(result.Source.Mean, 1e-6), 2))}
	case len(rates) == 0:
		rates = []hertz{60, 30, 10}
	}
	set(&run.duration, c.Duration)

	err = j.withLog(c.Log, func(log *lane.Log) error {
		run.log = log
		result.Lanes = make([]laneResult, len(c.Strategy)*len(rates))
		return lane.RunAll(len(result.Lanes), log, func(i int) (err error) {
			result.Lanes[i], err = run.lane(timing.Strategy(c.Strategy[i/len(rates)]), float64(rates[i%len(rates)]))
			return err
		})
	})
	if err != nil {
		return err
	}
	return c.Output.print(j.stdout, result)
}

// lane runs the article's square under one strategy.
func (c *contest) lane(strategy timing.Strategy, fps float64) (laneResult, error) {
	s := c.settings
	box := &world.Box{Mirror: s.Mirror}
	var l *lane.Emulated
	if c.capture != nil {
		l = lane.OnCapture(lane.Lane{Name: string(strategy), World: box}, &s.Machine, c.capture, 0)
	} else {
		l = lane.AtRate(lane.Lane{Name: scenes.LaneName(strategy, fps), World: box}, &s.Machine, fps)
	}
	s.Strategy = strategy
	if err := l.Loop.Configure(s.Config); err != nil {
		return laneResult{}, err
	}
	err := l.Run(c.ctx, c.duration, c.log)

	m := &l.Meter
	return laneResult{
		Strategy: strategy, FPS: fps, Frames: m.Frames, Steps: m.Steps, MaxSteps: m.MaxSteps,
		Speed: round(m.Speed(), 6), Dropped: roundMs(m.Dropped), Judder: roundMs(m.Judder()), Lag: roundMs(m.Lag()),
		Error: round(math.Abs(box.At(l.Last.Alpha)-box.Ghost(m.Real, s.TickRate)), 3),
		State: fmt.Sprintf("%016x", box.Hash()), Worst: roundMs(m.Worst), Spirals: l.Spirals(s.StepCost),
	}, err
}

func (c comparison) csv() [][]string { return csvOf(c.Lanes, c.Source) }

func (c comparison) table(w *bytes.Buffer) {
	c.Source.table(w)
	rows := []string{"strategy\tfps\tframes\tsteps\tmax steps\tspeed\tdropped ms\tjudder ms\tlag ms\terror px\tstate\t"}
	for _, l := range c.Lanes {
		row := fmt.Sprintf("%s\t%g\t%d\t%d\t%d\t%.3f\t%.1f\t%.2f\t%.1f\t%.1f\t%.8s\t",
			l.Strategy, l.FPS, l.Frames, l.Steps, l.MaxSteps, l.Speed, l.Dropped, l.Judder, l.Lag, l.Error, l.State)
		if l.Spirals {
			row += fmt.Sprintf("  spirals: a frame took %.1f s", l.Worst/1000)
		}
		rows = append(rows, row)
	}
	writeTable(w, rows)
}
