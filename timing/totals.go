package timing

import "time"

// Totals accounts for all the time given to a [Loop]. Under every strategy but
// [PerFrame], Stepped + Banked + Dropped = Elapsed, to the nanosecond.
type Totals struct {
	Elapsed time.Duration // passed to Advance, scaled, while not paused
	Stepped time.Duration // simulated
	Banked  time.Duration // not simulated yet; [Smoothed] may run a little below zero
	Dropped time.Duration // thrown away by the clamp
}

// Totals returns the loop's account since it started.
func (l *Loop) Totals() Totals {
	totals := Totals{
		Elapsed: l.elapsed,
		Stepped: l.simulated(),
		Banked:  l.filter.Held() + l.carried + l.spare,
		Dropped: l.dropped,
	}
	if l.bank > 0 {
		// Stepped was rounded down, so this is rounded up.
		totals.Banked += time.Duration((l.bank-1)/int64(l.config.TickRate) + 1)
	}
	return totals
}

// Drawn returns the simulation time that the latest frame shows. Use it for
// motion that is a formula of time, such as a shader's. Interpolation is a tick
// behind, so there it starts one tick below zero.
func (l *Loop) Drawn() time.Duration {
	return l.simulated() + time.Duration((l.alpha-1)*float64(l.tick))
}

func (l *Loop) simulated() time.Duration {
	if l.ticks == 0 {
		return l.stepped
	}
	return l.stepped + countsToTime(uint64(l.ticks), uint64(l.config.TickRate))
}
