package timing

import (
	"math"
	"math/bits"
	"time"
)

// A Clock tells time by a counter. The zero Clock uses the system's finest
// monotonic counter and starts when it is first read.
type Clock struct {
	counter   func() uint64
	frequency uint64
	origin    uint64
	now       time.Duration // the latest reading
	lap       time.Duration // the reading at the latest Lap
	lapping   bool
}

// NewClock starts a clock on a counter that rises frequency times a second,
// such as SDL_GetPerformanceCounter. The counter may wrap around. With no
// counter or no frequency, the result is the zero Clock.
func NewClock(counter func() uint64, frequency uint64) Clock {
	if counter == nil || frequency == 0 {
		return Clock{}
	}
	return Clock{counter: counter, frequency: frequency, origin: counter()}
}

// Now returns the time since the clock started. If the counter goes back, the
// clock stands still until the counter has caught up.
func (c *Clock) Now() time.Duration {
	if c.counter == nil {
		*c = NewClock(systemCounter())
	}
	if counts := c.counter() - c.origin; int64(counts) > 0 {
		c.now = max(c.now, countsToTime(counts, c.frequency))
	}
	return c.now
}

// Lap returns the time since the previous Lap. The first returns zero, so that
// loading never becomes the first frame. Laps add up without rounding error.
func (c *Clock) Lap() time.Duration {
	now := c.Now()
	if !c.lapping {
		c.lap, c.lapping = now, true
	}
	dt := now - c.lap
	c.lap = now
	return dt
}

// countsToTime multiplies in 128 bits. In 64, a 1 GHz counter would overflow
// after 18 seconds.
func countsToTime(counts, frequency uint64) time.Duration {
	high, low := bits.Mul64(counts, uint64(time.Second))
	if high >= frequency {
		return math.MaxInt64 // past 584 years
	}
	nanoseconds, _ := bits.Div64(high, low, frequency)
	return time.Duration(nanoseconds)
}
