package timing

import (
	"time"

	"golang.org/x/sys/unix"
)

// systemSleep asks the kernel directly; Go's timers wake on a millisecond grid.
func systemSleep(d time.Duration) {
	span := unix.NsecToTimespec(int64(d))
	_ = unix.ClockNanosleep(unix.CLOCK_MONOTONIC, 0, &span, nil) // after a signal, the caller sleeps again
}
