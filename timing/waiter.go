package timing

import (
	"cmp"
	"time"
)

const (
	// firstOversleep stands in until the machine's own has been measured.
	firstOversleep = 50 * time.Microsecond

	// The estimate stays between these, so that it can always move, and a spell
	// of stalls cannot teach the waiter to burn a core.
	leastOversleep = time.Microsecond
	mostOversleep  = time.Millisecond

	// cushion is spun even on a machine that sleeps perfectly.
	cushion = 10 * time.Microsecond

	// approach is the length of the last sleep. A processor wakes more promptly
	// from a short sleep than from a long one.
	approach = 200 * time.Microsecond
)

// A waiter reaches a deadline exactly and cheaply. Sleep is cheap but always
// runs over, so it takes a long sleep and a short one, and spins for the rest:
// about as long as this machine usually oversleeps.
type waiter struct {
	sleep     func(time.Duration) // nil is the system's; tests replace it
	oversleep time.Duration       // a running median, which stalls hardly move
}

func (w *waiter) until(clock *Clock, deadline time.Duration) {
	if w.sleep == nil {
		w.sleep = systemSleep
	}
	w.oversleep = cmp.Or(w.oversleep, firstOversleep)
	margin := 2*w.oversleep + cushion

	now, late := clock.Now(), time.Duration(-1)
	for _, wake := range [...]time.Duration{deadline - margin - max(approach, margin), deadline - margin} {
		for now < wake {
			w.sleep(wake - now)
			now = clock.Now()
			late = now - wake
		}
	}
	if late > w.oversleep {
		w.oversleep = min(w.oversleep+w.oversleep/16, mostOversleep)
	} else if late >= 0 {
		w.oversleep = max(w.oversleep-w.oversleep/16, leastOversleep)
	}
	for now < deadline {
		now = clock.Now()
	}
}
