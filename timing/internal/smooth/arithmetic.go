package smooth

import (
	"math"
	"time"
)

const (
	// noiseWindow is how many frames a variance is averaged over: enough to
	// know it to about a tenth, few enough to follow it within seconds.
	noiseWindow = 128

	// quietVariance is (1 µs)². Less is only the clock's rounding, and is left
	// alone. It also keeps divisors above zero.
	quietVariance = 1e-6
)

// An average is the plain mean of its first values, and once it has a window's
// worth, a moving average that forgets the oldest.
type average struct {
	value, count float64
}

func (a *average) add(x, window float64) {
	if a.count < window {
		a.count++
	}
	a.value = flush(a.value + (x-a.value)/a.count)
}

// mul returns a×b, rounded. Without the conversion Go may fuse the product
// with a later sum on some processors, and results would differ between them.
func mul(a, b float64) float64 {
	return float64(a * b)
}

// flush rounds a vanishing value to zero. On steady input it would otherwise
// decay into a subnormal number, which many processors handle very slowly.
func flush(x float64) float64 {
	if math.Abs(x) < 1e-30 {
		return 0
	}
	return x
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
	return float64(d) / float64(time.Millisecond)
}

func duration(ms float64) time.Duration {
	return time.Duration(ms * float64(time.Millisecond))
}
