package timing

import "time"

// A Pacer starts frames at a steady rate, to within about a microsecond on a
// quiet machine, while sleeping nearly all the time. Deadlines are absolute, so
// errors never add up. The zero Pacer runs at 60 frames a second, and its
// fields may change between frames.
type Pacer struct {
	// Rate is the number of frames a second. Anything but a positive number
	// means 60, so a display that reports no refresh rate is still paced.
	Rate float64

	// VSync says that presenting a frame should itself wait for a display
	// running at Rate. Wait then only measures, unless frames come faster than
	// that: some drivers promise vsync and never wait.
	VSync bool

	// Clock is what the pacer reads. The zero Clock is the system's.
	Clock Clock

	waiter waiter
	rate   float64       // that the deadlines below are spaced by; 0 before the first frame
	origin time.Duration // deadline n is origin + n/rate
	frames int

	trial       time.Duration // the length of the latest trialFrames frames under VSync
	trialFrames int
	strikes     int // trials failed in a row
}

const (
	defaultRate = 60

	// Vsync is judged this many frames at a time, and may fail once: a driver
	// can queue two or three frames without waiting.
	vsyncTrial   = 32
	vsyncStrikes = 2
)

// Wait blocks until the next frame is due and returns the time since the
// previous one began. The first call returns zero at once.
//
// A frame that is late by less than a period is made up by the next. After a
// longer stall the rhythm starts afresh, with no burst of frames.
func (p *Pacer) Wait() time.Duration {
	rate := p.Rate
	if !(rate > 0) {
		rate = defaultRate
	}
	started := p.rate != 0 && p.Clock.lapping // a new Clock starts afresh too
	if started && rate != p.rate {
		p.origin, p.frames = p.deadline(p.frames), 0
		p.trial, p.trialFrames, p.strikes = 0, 0, 0
	}
	paced := started && p.Pacing()
	p.rate = rate

	if paced {
		p.frames++
		p.WaitUntil(p.deadline(p.frames))
	}
	dt := p.Clock.Lap()
	if now := p.Clock.lap; !paced || now > p.deadline(p.frames+1) {
		p.origin, p.frames = now, 0
	}
	if !p.Pacing() {
		p.judgeVSync(dt)
	}
	return dt
}

// WaitUntil blocks until the pacer's Clock reads deadline, as precisely as Wait
// does. It does not count as a frame.
func (p *Pacer) WaitUntil(deadline time.Duration) { p.waiter.until(&p.Clock, deadline) }

// Pacing reports whether Wait does the waiting, rather than vsync.
func (p *Pacer) Pacing() bool { return !p.VSync || p.strikes >= vsyncStrikes }

func (p *Pacer) deadline(frame int) time.Duration {
	return p.origin + time.Duration(float64(frame)*float64(time.Second)/p.rate)
}

func (p *Pacer) judgeVSync(dt time.Duration) {
	p.trial += dt
	if p.trialFrames++; p.trialFrames == vsyncTrial {
		// Displays report whole hertz, often rounded down. Beyond that, even a
		// little too fast is no vsync, but a driver's imitation of it by sleeping.
		p.strikes++
		if fastest := 1.01 * (p.rate + 1); vsyncTrial/p.trial.Seconds() <= fastest {
			p.strikes = 0
		}
		p.trial, p.trialFrames = 0, 0
	}
}
