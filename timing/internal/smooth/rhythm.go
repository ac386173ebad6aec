package smooth

import "math"

const (
	// maxSwingShare is the share of the variance in strict alternation at
	// which smoothing it away would add as much error as it removes.
	maxSwingShare = 0.5

	// maxSkewness lies between noise (0) and one long frame in three (0.71).
	maxSkewness = 0.4

	// roundingSkew, in ms³, is the most that rounding to a 1 ms clock can add
	// to the mean cube. Such a clock also makes patterns like 13, 13, 14.
	roundingSkew = 0.1

	// skewWindow is long because the mean of a cube settles slowly.
	skewWindow = 2 * noiseWindow
)

// rhythm looks for real patterns that stay near a line and so would pass for
// noise: long and short frames in turn, or one long frame in every few. Noise
// has no beat, and makes as many short frames as long ones.
type rhythm struct {
	swing  average // of the excess, with the sign flipped on every frame
	square average
	cube   average
}

// add takes the time by which a frame ran over the period.
func (r *rhythm) add(excess float64) {
	square := mul(excess, excess)
	r.swing.value = -r.swing.value
	r.swing.add(excess, noiseWindow)
	r.square.add(square, noiseWindow)
	r.cube.add(mul(square, excess), skewWindow)
}

// found reports whether recent frames alternate or are lopsided.
func (r *rhythm) found() bool {
	variance := r.square.value
	alternating := r.swing.value*r.swing.value > maxSwingShare*variance
	skew := r.cube.value - roundingSkew
	lopsided := skew > 0 && skew > maxSkewness*variance*math.Sqrt(variance)
	return alternating || lopsided
}
