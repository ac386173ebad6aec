package smooth

const (
	// periodDrift is added to the period's variance in each frame, so that the
	// line remembers about a thousand frames (1/periodDrift to the power 1/4)
	// and can follow a clock that drifts.
	periodDrift = 1e-12

	// shortMemory is how many timestamps a loosened line is worth: few enough
	// to move within a second, enough that its period stays steady meanwhile.
	shortMemory = 32.0
)

// A line is the least-squares fit of timestamp against frame number, updated
// one point at a time (a Kalman filter whose state is phase and period). It
// stores the newest timestamp's distance from the line and no absolute time,
// so it is as precise after a year as after a second.
type line struct {
	period   float64 // the slope: time per frame
	residual float64 // how late the newest timestamp is

	// How unsure the fit is, in units of one timestamp's variance.
	phaseVar, covariance, periodVar float64
}

// newLine returns the line through the two ends of one frame.
func newLine(frame float64) line {
	return line{period: frame, phaseVar: 1, covariance: 1, periodVar: 2}
}

// extend carries the line on to the next timestamp, without learning from it.
func (l *line) extend(frame float64) {
	l.residual += frame - l.period
	l.phaseVar += l.covariance + l.covariance + l.periodVar
	l.covariance += l.periodVar
	l.periodVar += periodDrift
}

// misfit returns the squared residual of a line just extended, discounted by
// how unsure the line is. On average it equals the variance of the noise.
func (l *line) misfit() float64 {
	return l.residual * l.residual / (1 + l.phaseVar)
}

// fit pulls a line just extended towards its newest timestamp.
func (l *line) fit() {
	keep := 1 / (1 + l.phaseVar)
	gain := mul(l.covariance, keep)
	l.period += mul(gain, l.residual)
	l.residual = mul(l.residual, keep) + tiny
	l.periodVar -= mul(gain, l.covariance)
	l.phaseVar = mul(l.phaseVar, keep)
	l.covariance = gain
}

// shift moves the line onto its newest timestamp, keeping its slope.
func (l *line) shift() {
	l.residual, l.phaseVar, l.covariance = 0, 1, 0
}

// loosen makes the line no surer than a fit of shortMemory points.
func (l *line) loosen() {
	const n = shortMemory
	if l.periodVar < 12/(n*n*n) {
		l.phaseVar, l.covariance, l.periodVar = 4/n, 6/(n*n), 12/(n*n*n)
	}
}
