package render

import (
	"context"
	"time"

	"github.com/steplab/steplab/scenes"
)

const (
	// nap is the sleep between looks at the input while nothing moves. SDL's
	// own wait polls every millisecond in its older versions.
	nap = 60 * time.Millisecond

	// lingering keeps a drag smooth while the lab is paused.
	lingering = 300 * time.Millisecond

	// A lost GPU fails for a while and comes back. This many failures in a row
	// are something else.
	patience = 300
)

// Run shows the app until the user quits, ctx ends or the duration is over.
func (w *Window) Run(ctx context.Context, app *scenes.App, duration time.Duration) error {
	// The first picture loads glyphs and shaders, so it is drawn before time starts.
	if err := w.show(app); err != nil {
		return err
	}
	w.stir()
	for began, failures := w.Now(), 0; (w.Now()-began < duration || app.Opening()) && ctx.Err() == nil && app.Err() == nil; {
		if w.minimised && !app.Opening() || app.Idle() && w.Now() > w.awake {
			time.Sleep(nap)
			w.pacer.Clock.Lap()
			app.Hold()
			if w.poll(app); w.quit {
				break
			}
			continue
		}

		dt := w.pacer.Wait()
		if w.poll(app); w.quit {
			break
		}
		if app.Opening() {
			began = w.Now() // or a short run could end before its file is played, or found bad
		}
		app.Advance(dt)
		if err := w.show(app); err == nil {
			failures = 0
		} else if failures++; failures < patience {
			w.stale = true
			w.stir()
		} else {
			return err
		}
	}
	return app.Err()
}

func (w *Window) stir() { w.awake = w.Now() + lingering }

// Now implements [scenes.Host].
func (w *Window) Now() time.Duration { return w.pacer.Clock.Now() }

// Sleep implements [scenes.Host].
func (w *Window) Sleep(until time.Duration) { w.pacer.WaitUntil(until) }

// Burn implements [scenes.Host].
func (w *Window) Burn(until time.Duration) {
	for now := w.Now(); now < until; {
		now = w.Now()
	}
}

// Display implements [scenes.Host].
func (w *Window) Display() scenes.Display {
	pacing := "vsync"
	if w.pacer.Pacing() {
		pacing = "the pacer"
	}
	return scenes.Display{Refresh: w.pacer.Rate, Counter: w.counter, Pacing: pacing}
}
