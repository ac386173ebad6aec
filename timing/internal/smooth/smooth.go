// Package smooth takes the measuring noise out of frame times.
//
// A display shows frames at even intervals, but a program reads its clock a
// little early or late each time. The filter fits a line through the
// timestamps and gives out the line's steps in place of the measured ones.
// That is right only if the unevenness is in the clock readings and not in the
// frames themselves, so the filter passes frame times through until it has
// evidence of noise: errors that later frames take back.
//
// The parts, in reading order:
//
//   - line.go fits the line.
//   - tracker.go keeps it in place through hitches and changes of rate.
//   - evidence.go tells noise from real jitter.
//   - rhythm.go tells noise from a real pattern of long and short frames.
//
// Every float64 that stands for a time is in milliseconds.
package smooth

import "time"

const (
	// longestFrame is the longest frame worth studying. Anything longer is a
	// pause, and leaving it out keeps every float far from overflow.
	longestFrame = time.Second

	// maxOffset is how far, in ms, the output may run ahead of the line or
	// behind it. It is well under a 60 Hz frame, so it cannot be felt.
	maxOffset = 3.0

	// repayment is the share of that offset made up in each frame. At the
	// largest offset it changes a frame by about 0.01 ms, which cannot be seen.
	repayment = 1.0 / 256
)

// Filter smooths a stream of frame times. The zero value is ready to use, and
// a copy carries on independently of the original.
type Filter struct {
	tracker  tracker
	evidence evidence
	rhythm   rhythm
	held     time.Duration
	seeded   int // frames used so far to start the tracker
}

// Next takes one measured frame time, which must not be negative, and returns
// the time to simulate for it. The result is never negative, and is 0 for 0.
func (f *Filter) Next(measured time.Duration) time.Duration {
	if measured > longestFrame {
		return measured
	}
	frame := milliseconds(measured)

	// The first frame often includes loading, so the second replaces it.
	if f.seeded < 2 {
		f.seeded++
		f.tracker = newTracker(frame)
		return measured
	}

	f.observe(frame)
	if measured == 0 {
		return 0
	}
	out := max(measured+f.held-f.toHold(frame), 0)
	f.held += measured - out
	return out
}

// Held returns the sum of the inputs minus the sum of the outputs, exactly.
// It is negative when the output is ahead.
func (f *Filter) Held() time.Duration {
	return f.held
}

// observe shows one frame time to each part of the filter.
func (f *Filter) observe(frame float64) {
	t := &f.tracker
	if t.outlier {
		if newRate := t.explainOutlier(frame); newRate {
			f.evidence.doubt()
		}
		return
	}

	// Outliers count as evidence too, but clipped. Leaving them out would keep
	// only the frames that head back to the line, and so invent noise.
	excess := clamp(frame-t.line.period, t.tolerance())
	lineIsOff := f.evidence.weigh(t.line.residual, excess)

	t.follow(frame)
	if t.outlier {
		return
	}
	f.rhythm.add(excess)
	if lineIsOff {
		t.line.loosen()
	}
}

// toHold returns what Held should be after this frame.
func (f *Filter) toHold(frame float64) time.Duration {
	if !f.tracker.explainsFrame() || !f.evidence.favoursNoise() || f.rhythm.found() {
		// Holding the same amount passes the frame through.
		return clamp(f.held, duration(maxOffset))
	}

	// Giving out exactly one period would leave the output this far behind
	// the line. Hold the noise, and all but a little of that offset.
	line := &f.tracker.line
	offset := milliseconds(f.held) + frame - line.period - line.residual
	return duration(line.residual + mul(clamp(offset, maxOffset), 1-repayment))
}
