package cli

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/steplab/steplab/internal/film"
	"github.com/steplab/steplab/internal/safefile"
	"github.com/steplab/steplab/render"
	"github.com/steplab/steplab/scenes"
)

const (
	// recordPeriod is a frame of the virtual display: the shortest that a GIF
	// can show, since viewers stretch anything shorter.
	recordPeriod = 20 * time.Millisecond

	longestRecord = 10 * time.Minute

	// mostGIFPixels bounds memory: a GIF's frames are held until it is written.
	mostGIFPixels = 30 * 50 * 1280 * 720
)

type recordCommand struct {
	Show     sceneFlags `embed:""`
	Output   string     `short:"o" required:"" placeholder:"OUT.png|OUT.gif" help:"A PNG of the last moment, or a GIF of the whole run."`
	Duration length     `default:"5s" placeholder:"5s" help:"How long to run, up to 10m. A GIF holds up to 30s at 1280x720 and 50 frames a second; more if smaller or slower."`
	Size     size       `default:"1280x720" placeholder:"1280x720" help:"In pixels, up to 3840x2160."`
	GIFRate  int        `name:"gif-rate" default:"50" enum:"50,25,10" placeholder:"50|25|10" help:"A GIF's frames per second."`
}

func (*recordCommand) Help() string {
	return `The same flags give the same bytes.

Examples:

  steplab record --scene spiral -o spiral.gif --duration 8s --no-panel
  steplab record --strategy variable -o stuck.png --size 1920x1080`
}

// A shoot is a scene running on a virtual clock, and a picture to draw it in.
type shoot struct {
	*job
	app       *scenes.App
	host      scenes.Virtual
	offscreen *render.Offscreen
	duration  time.Duration
}

func (c *recordCommand) Run(j *job) error {
	take, err := c.format()
	if err != nil {
		return err
	}
	if err := c.Show.Capture.check("--output", c.Output); err != nil {
		return err
	}
	options, err := c.Show.options(j)
	if err == nil && c.Show.Capture.File != "" {
		options.Recording, err = j.recording(&c.Show.Capture)
	}
	if err != nil {
		return err
	}

	s := &shoot{job: j, host: scenes.Virtual{Period: recordPeriod}, duration: time.Duration(c.Duration)}
	if s.app, err = scenes.New(options, &s.host); err != nil {
		return err
	}
	s.app.Resize(c.Size.X, c.Size.Y, 1)
	s.app.Dismiss() // the reader's notices have been printed
	if s.offscreen, err = render.NewOffscreen(image.Point(c.Size)); err != nil {
		return err
	}
	defer s.offscreen.Close()
	return safefile.Write(c.Output, func(w io.Writer) error { return take(s, interruptible{j.ctx, w}) })
}

// format checks the limits of the output's format, and returns what writes it.
func (c *recordCommand) format() (func(*shoot, io.Writer) error, error) {
	duration := time.Duration(c.Duration)
	if duration > longestRecord {
		return nil, fmt.Errorf("--duration: want at most %v, not %v", longestRecord, duration)
	}
	switch strings.ToLower(filepath.Ext(c.Output)) {
	case ".png":
		return (*shoot).still, nil
	case ".gif":
		stay := time.Second / time.Duration(c.GIFRate)
		if longest := stay * time.Duration(mostGIFPixels/(c.Size.X*c.Size.Y)); duration > longest {
			return nil, fmt.Errorf("--duration: want at most %v for a GIF of this --size and --gif-rate, not %v", longest, duration)
		}
		return func(s *shoot, w io.Writer) error { return s.film(w, image.Point(c.Size), stay) }, nil
	default:
		return nil, fmt.Errorf("--output: want a name ending in .png or .gif, not %q", c.Output)
	}
}

func (s *shoot) still(w io.Writer) error {
	s.host.Play(s.app, s.duration)
	picture, _, err := s.offscreen.Draw(s.app)
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}

func (s *shoot) film(w io.Writer, size image.Point, stay time.Duration) error {
	defer s.progress("")
	reel := film.New(size)
	for now := time.Duration(0); now < s.duration; now += stay {
		if s.ctx.Err() != nil {
			return context.Cause(s.ctx)
		}
		s.progress(fmt.Sprintf("Drawing: %d%%", 100*now/s.duration))
		s.host.Play(s.app, now)
		picture, changed, err := s.offscreen.Draw(s.app)
		if err != nil {
			return err
		}
		reel.Add(picture, changed, stay)
	}
	s.progress("Compressing...")
	return reel.Encode(w)
}

// progress rewrites one line, if a person is watching.
func (s *shoot) progress(text string) {
	if file, ok := s.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		_, _ = fmt.Fprintf(file, "\r%-16s\r", text)
	}
}

// interruptible lets Ctrl-C stop an encoder.
type interruptible struct {
	ctx context.Context
	w   io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if i.ctx.Err() != nil {
		return 0, context.Cause(i.ctx)
	}
	return i.w.Write(p)
}
