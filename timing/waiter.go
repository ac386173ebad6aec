package timing

import "time"

const (
	// firstMargin covers a typical oversleep until the real one is known.
	firstMargin = 300 * time.Microsecond

	// The margin stays between these: enough to return from any sleep, and
	// little enough that a stall cannot teach the waiter to burn a core.
	minMargin = 20 * time.Microsecond
	maxMargin = 2 * time.Millisecond
)

// A waiter reaches a deadline exactly and cheaply. Sleep is cheap but always
// runs over, so it sleeps until a margin before the deadline and spins the rest.
type waiter struct {
	sleep  func(time.Duration) // nil is the system's; tests replace it
	margin time.Duration
}

func (w *waiter) until(clock *Clock, deadline time.Duration) {
	if w.sleep == nil {
		w.sleep = systemSleep
	}
	if w.margin == 0 {
		w.margin = firstMargin
	}
	now := clock.Now()
	if wake := deadline - w.margin; now < wake {
		for ; now < wake; now = clock.Now() {
			w.sleep(wake - now)
		}
		if now > deadline {
			w.margin += w.margin / 4
		} else {
			w.margin -= w.margin / 256
		}
		w.margin = min(max(w.margin, minMargin), maxMargin)
	}
	for now < deadline {
		now = clock.Now()
	}
}
