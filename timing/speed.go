package timing

import (
	"fmt"
	"time"
)

// maxScale keeps a scaled frame far from overflow.
const maxScale = 1000

// speed turns real time into game time. The zero value changes nothing.
type speed struct {
	paused   bool
	resuming bool    // the next frame time may include the pause
	scale    float64 // 0 is real time
	fraction float64 // of a nanosecond, left over from scaling
}

// SetPaused stops or restarts game time. While paused, Advance asks for no
// steps and repeats its Alpha. The pause is never caught up, whether or not
// Advance is called during it.
func (l *Loop) SetPaused(paused bool) {
	l.speed.resuming = l.speed.resuming || l.speed.paused
	l.speed.paused = paused
}

// Paused reports whether game time is stopped.
func (l *Loop) Paused() bool { return l.speed.paused }

// SetScale sets how fast game time runs: 1 is real time and 0.25 slow motion.
// Ticks keep their length, so the game computes the same states, only sooner or
// later. The scale must be above 0 and at most 1000; to stop, use SetPaused.
func (l *Loop) SetScale(scale float64) error {
	if !(scale > 0 && scale <= maxScale) {
		return fmt.Errorf("timing: scale %v: want above 0 and at most %d", scale, maxScale)
	}
	if scale == 1 {
		scale = 0
	}
	l.speed.scale = scale
	return nil
}

func (s *speed) apply(dt, tick time.Duration) time.Duration {
	if s.scale != 0 {
		exact := min(float64(float64(dt)*s.scale)+s.fraction, float64(NoClamp/2))
		dt = time.Duration(exact)
		s.fraction = exact - float64(dt)
	}
	if s.resuming {
		s.resuming = false
		dt = min(dt, tick-1) // a rounded-up tick could complete two
	}
	return dt
}
