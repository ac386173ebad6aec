//go:build !linux

package timing

import "time"

// systemSleep is Go's sleep, which on these systems is already the precise one:
// a high-resolution waitable timer on Windows, and a kqueue timeout in
// nanoseconds on macOS and the BSDs.
func systemSleep(d time.Duration) { time.Sleep(d) }
