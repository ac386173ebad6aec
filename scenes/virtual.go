package scenes

import "time"

// A Virtual host has no real clock: its time passes only when it is told to, so
// every run on it is the same.
type Virtual struct {
	Period time.Duration // between two frames of its display
	now    time.Duration
	due    time.Duration // of the latest frame
}

// Play runs the app through every frame that is due by a given time.
func (v *Virtual) Play(app *App, until time.Duration) {
	for max(v.due+v.Period, v.now) <= until {
		v.due = max(v.due+v.Period, v.now)
		v.now = v.due
		app.Advance(v.Period)
	}
}

// Now returns the time that has been played.
func (v *Virtual) Now() time.Duration { return v.now }

// Sleep moves the clock on.
func (v *Virtual) Sleep(until time.Duration) { v.now = max(v.now, until) }

// Burn moves the clock on.
func (v *Virtual) Burn(until time.Duration) { v.Sleep(until) }

// Display describes a display with no counter behind it.
func (v *Virtual) Display() Display { return Display{Refresh: 1 / v.Period.Seconds()} }
