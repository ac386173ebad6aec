//go:build !windows

package timing

import "time"

var processStart = time.Now()

// systemCounter is Go's monotonic clock, which counts nanoseconds.
func systemCounter() (counter func() uint64, frequency uint64) {
	return func() uint64 { return uint64(time.Since(processStart)) }, uint64(time.Second)
}
