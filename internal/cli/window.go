package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/steplab/steplab/render"
	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
)

// sceneFlags say what the window, or a recording of it, shows.
type sceneFlags struct {
	Capture  captureFlags `embed:""`
	Scene    *string      `enum:"${scenes}" placeholder:"NAME" help:"One of ${scenes}. The default is article, or replay with a capture."`
	Strategy *strategy    `placeholder:"NAME" help:"The loop to run or pick out: ${strategies}."`
	NoPanel  bool         `help:"Leave out the controls."`
}

func (f *sceneFlags) options(j *job) (scenes.Options, error) {
	options := scenes.Options{Scene: "article", HidePanel: f.NoPanel}
	if f.Capture.File != "" {
		options.Scene = "replay"
	}
	if f.Scene != nil {
		if f.Capture.File != "" && *f.Scene != options.Scene {
			return options, fmt.Errorf("--scene: only replay plays a capture, not %s", *f.Scene)
		}
		options.Scene = *f.Scene
	}
	options.Override = func(s *scenes.Settings) {
		j.settings.apply(s)
		if f.Strategy != nil {
			s.Strategy = timing.Strategy(*f.Strategy)
		}
	}
	return options, nil
}

// recording reads a capture for the replay scene.
func (j *job) recording(f *captureFlags) (*scenes.Recording, error) {
	captured, err := j.read(f)
	if err != nil {
		return nil, err
	}
	return scenes.NewRecording(printable(filepath.Base(f.name())), captured), nil
}

type windowCommand struct {
	Show     sceneFlags `embed:""`
	Duration *length    `placeholder:"5s" help:"Quit after this long, not counting the time to read a capture."`
	Log      string     `placeholder:"FILE.csv" help:"Write a row for each frame of each lane. The file appears on quitting."`
}

func (c *windowCommand) Run(j *job) error {
	named := &c.Show.Capture
	if err := named.check("--log", c.Log); err != nil {
		return err
	}
	options, err := c.Show.options(j)
	if err != nil {
		return err
	}
	options.Load = func(path string) (*scenes.Recording, error) {
		if path == named.File {
			return j.recording(named)
		}
		dropped := &captureFlags{File: path}
		if err := dropped.check("--log", c.Log); err != nil {
			return nil, err
		}
		return j.recording(dropped)
	}
	duration := lane.Forever
	set(&duration, c.Duration)

	return j.withLog(c.Log, func(log *lane.Log) error {
		options.Log = log
		return j.show(options, named.File, duration)
	})
}

func (j *job) show(options scenes.Options, file string, duration time.Duration) error {
	window, err := render.Open()
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; steplab compare, tune and record work without one", err)
	} else if err != nil {
		return err
	}
	defer window.Close()

	app, err := scenes.New(options, window)
	if err != nil {
		return err
	}
	if file != "" {
		app.OpenFirst(file)
	}
	return window.Run(j.ctx, app, duration)
}
