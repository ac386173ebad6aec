package timing

import "sync/atomic"

// A Latch carries key presses from frames to steps. A frame may run no step or
// several, so a press read once a frame would be lost or acted on twice. The
// zero Latch is ready, and safe for use by several goroutines.
type Latch struct {
	presses atomic.Int64
}

// Press records a press. Call it where input events are read.
func (l *Latch) Press() { l.presses.Add(1) }

// Take reports whether a press is waiting, and uses it up. Call it once in each
// step: every press is seen by exactly one.
func (l *Latch) Take() bool {
	for n := l.presses.Load(); n > 0; n = l.presses.Load() {
		if l.presses.CompareAndSwap(n, n-1) {
			return true
		}
	}
	return false
}
