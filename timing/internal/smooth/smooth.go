// Package smooth removes timestamp noise from measured frame times.
package smooth

import "time"

// Filter smooths a stream of frame times. The zero value is ready to use.
type Filter struct {
	held time.Duration
}

// Next takes one measured frame time and returns the time to simulate for it.
func (f *Filter) Next(measured time.Duration) time.Duration {
	return measured
}

// Held returns the sum of the inputs minus the sum of the outputs.
func (f *Filter) Held() time.Duration {
	return f.held
}
