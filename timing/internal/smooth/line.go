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

// extended returns the line carried on to the next timestamp, without learning
// from it.
func (l line) extended(frame float64) line {
	l.residual += frame - l.period
	l.phaseVar += l.covariance + l.covariance + l.periodVar
	l.covariance += l.periodVar
	l.periodVar += periodDrift
	return l
}

// misfit returns the squared residual of an extended line, discounted by how
// unsure the line is. On average it equals the variance of the noise.
func (l line) misfit() float64 {
	return l.residual * l.residual / (1 + l.phaseVar)
}

// fitted returns an extended line pulled towards its newest timestamp.
func (l line) fitted() line {
	keep := 1 / (1 + l.phaseVar)
	gain := mul(l.covariance, keep)
	return line{
		period:     l.period + mul(gain, l.residual),
		residual:   flush(mul(l.residual, keep)),
		phaseVar:   mul(l.phaseVar, keep),
		covariance: gain,
		periodVar:  l.periodVar - mul(gain, l.covariance),
	}
}

// shifted returns the line of the same slope through the newest timestamp.
func (l line) shifted() line {
	return line{period: l.period, phaseVar: 1, periodVar: l.periodVar}
}

// loosened returns the same line, no surer than a fit of shortMemory points.
func (l line) loosened() line {
	const n = shortMemory
	if l.periodVar < 12/(n*n*n) {
		l.phaseVar, l.covariance, l.periodVar = 4/n, 6/(n*n), 12/(n*n*n)
	}
	return l
}
