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
	// been read late. It is less than a missed refresh at 75 Hz.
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
	return min(mul(outlierSigmas*outlierSigmas, t.noise.value)+quietVariance, maxNoise*maxNoise)
}

// tolerance returns maxMisfit as a distance from the line.
func (t *tracker) tolerance() float64 {
	return math.Sqrt(t.maxMisfit())
}

// follow takes a frame that does not come straight after an outlier.
func (t *tracker) follow(frame float64) {
	next := t.line.extended(frame)
	t.adopt(next, frame)
	if !t.outlier {
		t.noise.add(next.misfit(), noiseWindow)
	}
}

// explainOutlier takes the frame after an outlier. It picks the explanation
// that fits that frame best, and reports whether it was a new frame rate.
func (t *tracker) explainOutlier(frame float64) (newRate bool) {
	late := t.line.extended(frame)                   // back on the old line
	hitch := t.line.shifted().extended(frame)        // old rate, but time was lost
	moved := newLine(t.outlierFrame).extended(frame) // the outlier's rate goes on

	switch limit := t.maxMisfit(); {
	case late.misfit() <= min(limit, hitch.misfit()):
		t.vote(+1)
		t.adopt(late, frame)
	case hitch.misfit() <= limit && math.Abs(hitch.residual) <= math.Abs(moved.residual):
		t.vote(-1)
		t.adopt(hitch, frame)
	default:
		t.adopt(moved, frame)
		// The noise may have grown instead. Outliers never reach the average,
		// so this is the only way for it to catch up with a large jump.
		t.noise.value = min(mul(2, t.noise.value)+quietVariance, maxVariance)
		return true
	}
	return false
}

// adopt moves on to an extended line, and fits it unless it ends in an outlier.
func (t *tracker) adopt(next line, frame float64) {
	t.outlier = next.misfit() > t.maxMisfit()
	if t.outlier {
		t.line, t.outlierFrame = next, frame
	} else {
		t.line = next.fitted()
	}
}

// vote records whether the outlier was a late reading. The tally is kept small
// so that two surprises in a row reverse it.
func (t *tracker) vote(change int) {
	if t.couldBeLate() {
		t.lateVotes = min(max(t.lateVotes+change, -1), 2)
	}
}

func (t *tracker) couldBeLate() bool {
	return t.line.residual > 0 && t.line.residual < maxLateness
}

// explainsFrame reports whether the newest frame was probably shown on the
// line. A late reading and a short hitch look alike until the next frame, so
// an outlier counts as a hitch unless recent ones were late readings.
func (t *tracker) explainsFrame() bool {
	return !t.outlier || t.lateVotes > 0 && t.couldBeLate()
}
