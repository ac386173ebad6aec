package smooth

import "time"

const (
	// noiseWindow is how many frames a variance is averaged over: enough to
	// know it to about a tenth, few enough to follow it within seconds.
	noiseWindow = 128

	// quietVariance is (1 µs)². Less is only the clock's rounding, and is left
	// alone. It also keeps divisors above zero.
	quietVariance = 1e-6

	// tiny is added to values that decay on steady input. They would otherwise
	// become subnormal numbers, which many processors handle very slowly.
	tiny = 1e-30
)

// An average is the plain mean of its first values, and once it has a window's
// worth, a moving average that forgets the oldest.
type average struct {
	value, count float64
}

func (a *average) add(x, window float64) {
	weight := 1 / window
	if a.count < window {
		a.count++
		weight = 1 / a.count
	}
	a.value += mul(x+tiny-a.value, weight)
}

// mul returns a×b, rounded. Without the conversion Go may fuse the product
// with a later sum on some processors, and results would differ between them.
func mul(a, b float64) float64 {
	return float64(a * b)
}

// clamp limits x to the range from -limit to limit.
func clamp[T ~int64 | ~float64](x, limit T) T {
	switch {
	case x > limit:
		return limit
	case x < -limit:
		return -limit
	}
	return x
}

func milliseconds(d time.Duration) float64 {
	return mul(float64(d), 1/float64(time.Millisecond))
}

func duration(ms float64) time.Duration {
	return time.Duration(ms * float64(time.Millisecond))
}
