package smooth

import "math"

const (
	// outlierSigmas is how many standard deviations from the line make an
	// outlier. An outlier is passed through, noise and all, so chance alone
	// should almost never make one.
	outlierSigmas = 6

	// maxNoise is the most, in ms, that is ever put down to ordinary noise. It
	// comes from the scheduler, so it does not grow with the frame time.
	maxNoise = 5.0

	// maxVariance keeps a run of rate changes from inflating the estimate of
	// the noise so far that it takes long to come down. It is (2 ms)².
	maxVariance = 4.0

	// maxLateness is the most, in ms, that a timestamp is ever assumed to have
	// been read late. It is about one time slice of a busy scheduler.
	maxLateness = 12.0

	// The noise is assumed to be 0.5 ms, typical of a desktop, until a few
	// frames have outweighed that guess.
	guessedVariance = 0.5 * 0.5
	guessWeight     = 3
)

// A tracker keeps a line on the timestamps. It leaves an outlier out of the
// fit, and lets the frame after it say what happened.
type tracker struct {
	line  line
	noise average // variance of the timestamps about the line

	outlier      bool    // the newest timestamp is off the line
	outlierFrame float64 // the frame time that put it there
	lateVotes    int     // above 0 if recent outliers were only late readings
}

func newTracker(frame float64) tracker {
	return tracker{
		line:  newLine(frame),
		noise: average{value: guessedVariance, count: guessWeight},
	}
}

// maxMisfit returns the largest misfit that is not an outlier.
func (t *tracker) maxMisfit() float64 {
	return clamp(mul(outlierSigmas*outlierSigmas, t.noise.value)+quietVariance, maxNoise*maxNoise)
}

// tolerance returns maxMisfit as a distance from the line.
func (t *tracker) tolerance() float64 {
	return math.Sqrt(t.maxMisfit())
}

// follow takes a frame that does not come straight after an outlier.
func (t *tracker) follow(frame float64) {
	t.line.extend(frame)
	if misfit := t.check(frame); !t.outlier {
		t.noise.add(misfit, noiseWindow)
	}
}

// explainOutlier takes the frame after an outlier. It picks the explanation
// that fits that frame best, and reports whether it was a new frame rate.
func (t *tracker) explainOutlier(frame float64) (newRate bool) {
	late := t.line // the clock was read late, and the old line still holds
	late.extend(frame)

	hitch := t.line // time was lost, and the old rate goes on
	hitch.shift()
	hitch.extend(frame)

	moved := newLine(t.outlierFrame) // the outlier began a new rate
	moved.extend(frame)

	switch limit := t.maxMisfit(); {
	case late.misfit() <= limit && late.misfit() <= hitch.misfit():
		t.vote(+1)
		t.line = late
	case hitch.misfit() <= limit && math.Abs(hitch.residual) <= math.Abs(moved.residual):
		t.vote(-1)
		t.line = hitch
	default:
		t.line, newRate = moved, true
	}
	t.check(frame)

	if newRate {
		// The noise may have grown instead. Outliers never reach the average,
		// so this is the only way for it to catch up with a large jump.
		t.noise.value = clamp(mul(2, t.noise.value)+quietVariance, maxVariance)
	}
	return newRate
}

// check either fits the line to the newest timestamp or marks that timestamp
// as an outlier. It returns the misfit that decided.
func (t *tracker) check(frame float64) (misfit float64) {
	misfit = t.line.misfit()
	t.outlier = misfit > t.maxMisfit()
	if t.outlier {
		t.outlierFrame = frame
	} else {
		t.line.fit()
	}
	return misfit
}

// vote records whether the outlier was a late reading. The tally is kept small
// so that two surprises in a row reverse it.
func (t *tracker) vote(change int) {
	if t.couldBeLate() {
		t.lateVotes = min(max(t.lateVotes+change, -1), 2)
	}
}

// couldBeLate reports whether the outlier is the right size for a late reading.
// One that is within the noise of a whole period is a missed refresh.
func (t *tracker) couldBeLate() bool {
	limit := min(maxLateness, t.line.period-mul(t.tolerance(), 0.5))
	return t.line.residual > 0 && t.line.residual < limit
}

// explainsFrame reports whether the newest frame was probably shown on the
// line. A late reading and a short hitch look alike until the next frame, so
// an outlier counts as a hitch unless recent ones were late readings.
func (t *tracker) explainsFrame() bool {
	return !t.outlier || t.lateVotes > 0 && t.couldBeLate()
}
