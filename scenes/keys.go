package scenes

import (
	"slices"

	"github.com/steplab/steplab/scenes/ui"
)

// A Request is something that only the window can do.
type Request uint8

// The requests.
const (
	Nothing Request = iota
	Quit
	FullScreen
	Screenshot
)

// keyHelp describes the keys, in the order that the help shows them.
var keyHelp = [...][2]string{
	{"1 – 7", "Scene, on its opening settings"},
	{"S", "Next loop (Shift: previous)"},
	{"[  ]", "Frame delay down, up"},
	{"H", "Hitch: add 400 ms to a frame"},
	{"B", "Corrected bounce"},
	{"J", "Jump, in Pitfalls"},
	{"W", "Worst hitch, in Replay"},
	{"Space", "Pause"},
	{".", "One frame"},
	{"M", "Slow motion"},
	{"R", "Reset, keeping the settings"},
	{"Tab ↑ ↓", "Next or previous control"},
	{"← →", "Change it (Shift: by ten)"},
	{"Home End", "Either end of a slider"},
	{"Enter", "Press a button"},
	{"+  −", "Interface size"},
	{"P", "Hide the controls"},
	{"F11", "Full screen"},
	{"F12", "Save a screenshot"},
	{"?", "This help"},
	{"Esc", "Close, or quit"},
}

// Handle reacts to an event, whose position is in pixels.
func (a *App) Handle(e ui.Event) Request {
	e.X, e.Y = e.X/a.Scale(), e.Y/a.Scale()
	a.request = Nothing
	if e.Kind == ui.Type {
		if e.Key == 's' && e.Shift {
			e.Key = 'S'
		}
		a.typed(e.Key)
	}
	a.describe(ui.Blank{}, e)

	// Lanes compare only if they started together under the same rules.
	now, then := &a.stage.Settings, &a.started
	changed := now.Strategy != then.Strategy || now.TickRate != then.TickRate || now.Mirror != then.Mirror
	if changed && a.lesson.controls&withLoop != 0 {
		a.restart()
	}
	return a.request
}

func (a *App) typed(key ui.Key) {
	if index := int(key - '1'); index >= 0 && index < min(len(lessons), 9) {
		a.open(&lessons[index])
		return
	}
	a.typedForScene(key)
	switch key {
	case ' ':
		a.paused = !a.paused
	case '.':
		a.paused, a.stepping, a.stage.held = true, true, a.stage.held || !a.stepping
	case 'm':
		a.stage.speed = slowMotion / a.stage.speed // 1 and slowMotion swap
	case 'r':
		a.restart()
	case '+', '=':
		a.zoom(1)
	case '-':
		a.zoom(-1)
	case 'p':
		a.options.HidePanel = !a.options.HidePanel
		a.ui.Blur()
	case '?', '/', ui.KeyF1:
		a.help = !a.help
	case ui.KeyF11:
		a.request = FullScreen
	case ui.KeyF12:
		a.request = Screenshot
	case ui.KeyEscape:
		a.escape()
	default: // for the control in focus
	}
}

// typedForScene handles the keys that only some scenes have a control for.
func (a *App) typedForScene(key ui.Key) {
	s, has := &a.stage, a.lesson.controls
	switch {
	case key == 'h':
		s.hitch()
	case key == 's' && has&(withLoop|withHighlight) != 0:
		a.nextStrategy(1)
	case key == 'S' && has&(withLoop|withHighlight) != 0:
		a.nextStrategy(-1)
	case key == '[' && has&withDelay != 0:
		s.Delay = delayStops.Nudge(s.Delay, -delayKeyStops)
	case key == ']' && has&withDelay != 0:
		s.Delay = delayStops.Nudge(s.Delay, delayKeyStops)
	case key == 'b' && has&withBounce != 0:
		s.Mirror = !s.Mirror
	case key == a.lesson.action.key && key != 0:
		a.lesson.action.do(a.scene)
	}
}

// delayKeyStops makes a few presses of a bracket key worth seeing.
const delayKeyStops = 5

func (a *App) nextStrategy(by int) {
	loops := a.lesson.strategies()
	a.stage.Strategy = loops[(slices.Index(loops, a.stage.Strategy)+len(loops)+by)%len(loops)]
}

func (a *App) escape() {
	switch {
	case a.help:
		a.help = false
	case a.notice.left > 0 && a.notice.alarm:
		a.Dismiss()
	default:
		a.request = Quit
	}
}
