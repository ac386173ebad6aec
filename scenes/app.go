package scenes

import (
	"fmt"
	"slices"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

const (
	// oneFrame is how far Step moves time.
	oneFrame = time.Second/60 + 1

	// A gap this long between the window's frames is no frame: the program was
	// stopped, or Windows held it while its title bar was dragged.
	stall = 500 * time.Millisecond
)

// Options say how an App starts.
type Options struct {
	Scene     string
	Override  func(*Settings) // applied over each scene's opening settings; may be nil
	Log       *lane.Log       // may be nil
	Recording *Recording      // for the replay scene; may be nil
	HidePanel bool

	// Load reads a capture for Open. It is called on another goroutine.
	Load func(path string) (*Recording, error)
}

// An App is the scene manager: it owns the running scene, switches between
// scenes, and draws the frame around them.
type App struct {
	options Options
	ui      ui.UI
	stage   stage
	lesson  *lesson
	scene   scene
	started Settings        // what the running scene started from
	hitches []time.Duration // scheduled by the flags

	paused   bool
	stepping bool // one frame is to run, though paused
	help     bool
	view     view
	notice   notice
	loader   loader
	request  Request
}

// New starts the lab.
func New(options Options, host Host) (*App, error) {
	index := slices.Index(Names(), options.Scene)
	if index < 0 {
		return nil, fmt.Errorf("unknown scene %q: want one of %v", options.Scene, Names())
	}
	a := &App{options: options, stage: stage{host: host, log: options.Log}, view: view{zoom: 1}}
	a.Resize(UsualWidth, UsualHeight, 1)
	if options.Recording != nil {
		a.adopt(options.Recording)
	}
	a.open(&lessons[index])
	return a, new(timing.Loop).Configure(a.stage.Config)
}

// open switches to a lesson, on its opening settings.
func (a *App) open(l *lesson) {
	settings := DefaultSettings()
	l.opening(&settings)
	if own := settings.Strategy; a.options.Override != nil {
		if a.options.Override(&settings); !slices.Contains(l.strategies(), settings.Strategy) {
			settings.Strategy = own
		}
	}
	a.lesson, a.hitches = l, settings.Hitches
	a.stage.Settings, a.stage.speed = settings, 1
	a.paused, a.help = false, false
	a.ui.Blur()
	a.restart()
}

// restart runs the lesson from the beginning, on the present settings.
func (a *App) restart() {
	s := &a.stage
	s.now, s.tracks, s.Hitches = 0, nil, slices.Clone(a.hitches)
	a.started = s.Settings
	a.scene = a.lesson.start(s)
	for _, t := range s.tracks {
		t.configure(s.Config)
	}
}

// Advance moves the lab on by the time since the window's last frame.
func (a *App) Advance(dt time.Duration) {
	a.notice.left -= dt
	a.loader.collect(a)

	s := &a.stage
	if a.paused && !a.stepping || a.loader.first {
		s.held = true
		return
	}
	switch {
	case s.held:
		dt = oneFrame
	case dt > stall && s.tracks[0].emulated != nil:
		dt = oneFrame
		s.hitch()
	}
	a.stepping = a.scene.update(dt) && a.stepping
	s.held = a.paused && !a.stepping
}

// Hold says that the time before the next Advance was not spent running, as
// when the window was minimised, so it is not caught up.
func (a *App) Hold() { a.stage.held = true }

// Idle reports whether nothing will change until the next event.
func (a *App) Idle() bool {
	return a.paused && !a.stepping && a.notice.left <= 0 && a.loader.result == nil
}

// Err returns the error that should end the program, if there is one.
func (a *App) Err() error {
	if a.loader.fatal != nil {
		return a.loader.fatal
	}
	return a.stage.logErr
}
