package smooth

// Scores are natural logarithms of odds: each point is a factor of e.
const (
	// enoughScore is odds of about 2 to 1. A brief mistake either way costs
	// little, and slowly wandering noise takes seconds to earn much more.
	enoughScore = 0.6

	// maxScore bounds the score on both sides, so that the past can be
	// outweighed in a second or two, yet seldom by chance.
	maxScore = 7.5

	// rateChangePenalty lets smoothing survive one change of monitor, but not
	// two changes of rate in quick succession.
	rateChangePenalty = 4

	// lineOffDrop is the fall, from the best score or from zero, that means
	// the line no longer fits. Odds of 20 to 1 are seldom just bad luck.
	lineOffDrop = 3
)

const (
	// minPull is the weakest pull that counts as noise: an error that fades
	// over eight frames. Anything slower is too like real jitter to tell.
	minPull = 1.0 / 8

	// pullWindow is short, so that the pull falls soon after real jitter
	// starts. That makes it rough, so pullMargin, about two of its standard
	// errors, is taken off.
	pullWindow = 32
	pullMargin = 1.0 / 3

	// Frames are not scored until the line has settledFrames behind it, and
	// the score is not believed until warmUpFrames have measured the variance.
	settledFrames = 8
	warmUpFrames  = 24
)

// evidence weighs two accounts of why frame times vary. If a timestamp was
// merely read late, the next frame comes out short: some share of the residual,
// the pull, is taken back. If the frame really was long, nothing is taken back.
// Each account predicts the next frame, and the better prediction gains score.
type evidence struct {
	score float64 // log odds of noise against real jitter
	best  float64 // the highest score since the line last changed

	variance  average // of the frame times about the period
	takenBack average // -residual × excess
	spread    average // residual²
}

// weigh scores a frame that ran excess over the period, after a timestamp with
// the given residual. It reports whether the line has been predicting so badly
// that it should be loosened.
func (e *evidence) weigh(residual, excess float64) (lineIsOff bool) {
	e.variance.add(mul(excess, excess), noiseWindow)
	if e.variance.count > settledFrames {
		// The log of the ratio of two Gaussian likelihoods, one centred on the
		// prediction and one on zero.
		predicted := -mul(e.pull(), residual)
		gain := predicted * (excess - mul(predicted, 0.5)) / (e.variance.value + quietVariance)
		e.score = clamp(e.score+gain, maxScore)
	}
	e.takenBack.add(-mul(residual, excess), pullWindow)
	e.spread.add(mul(residual, residual), pullWindow)

	lineIsOff = e.score < e.best-lineOffDrop || e.score < -lineOffDrop
	if lineIsOff || e.score > e.best {
		e.best = e.score
	}
	return lineIsOff
}

// pull returns a cautious estimate of the share of a residual that the next
// frame takes back: the slope of one regressed on the other.
func (e *evidence) pull() float64 {
	pull := e.takenBack.value/(e.spread.value+quietVariance) - pullMargin
	if pull < minPull {
		return minPull
	}
	return clamp(pull, 1)
}

// doubt takes a change of frame rate into account. That is a reason to look
// again and no sign of real jitter, so it never makes the score negative.
func (e *evidence) doubt() {
	if e.score > 0 {
		e.score = max(e.score-rateChangePenalty, 0)
	}
	e.best = e.score
}

// favoursNoise reports whether there is noise to remove.
func (e *evidence) favoursNoise() bool {
	return e.score >= enoughScore && e.variance.count >= warmUpFrames && e.variance.value > quietVariance
}
