// Package scenes is the lab itself: its scenes, their manager and their
// controls. It is pure Go. An [App] takes events and time, and draws on a
// [ui.Canvas], so the window, record and the tests all drive the same code.
package scenes

import (
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/scenes/ui"
	"github.com/steplab/steplab/timing"
)

// lessons lists the scenes, in the order of their tabs and number keys.
var lessons = []lesson{
	articleLesson,
	strategiesLesson,
	spiralLesson,
	smoothnessLesson,
	pitfallsLesson,
	liveLesson,
	replayLesson,
}

// A lesson describes a scene. Each has a file of its own.
type lesson struct {
	name     string
	controls controls          // those that matter to it
	loops    []timing.Strategy // those on offer; nil is all
	action   action
	try      string          // experiments to suggest, one a line
	opening  func(*Settings) // settings that make its point
	start    func(*stage) scene
}

// An action is a scene's own key, and the button that does the same.
type action struct {
	key   ui.Key
	label string
	do    func(scene)
}

func (l *lesson) strategies() []timing.Strategy {
	if l.loops == nil {
		return allStrategies
	}
	return l.loops
}

// A scene is one run of a lesson.
type scene interface {
	// update moves time on. It reports whether a frame is left half done.
	update(dt time.Duration) (unfinished bool)

	// hint is one sentence on what to watch.
	hint() string

	draw(u *ui.UI, area ui.Rect)
}

// Names lists the scenes.
func Names() []string {
	names := make([]string, len(lessons))
	for i, l := range lessons {
		names[i] = l.name
	}
	return names
}

// Settings are what the flags and the controls change.
type Settings struct {
	timing.Config
	lane.Machine
	FPS    float64 // of every lane, in scenes where they share one rate
	Mirror bool    // squares bounce correctly
}

// DefaultSettings is a perfect machine under the library's defaults.
func DefaultSettings() Settings {
	return Settings{Config: new(timing.Loop).Config(), Seed: 1, FPS: 60}
}

// A Host is the real machine under the lab.
type Host interface {
	// Now reads the performance counter.
	Now() time.Duration

	// Sleep and Burn return when Now reaches a time; Burn keeps the CPU busy.
	Sleep(until time.Duration)
	Burn(until time.Duration)

	Display() Display
}

// A Display describes how a Host shows frames.
type Display struct {
	Refresh float64 // in Hz
	Counter float64 // the performance counter's frequency in Hz; 0 if there is none
	Pacing  string  // what holds the frame rate
}
