package capture

import (
	"errors"
	"fmt"
	"time"

	"github.com/steplab/steplab/internal/words"
)

// clockSlack is the factor by which a file's clock and its summed frame times
// may differ before the rows cannot be consecutive frames.
const clockSlack = 1.25

// check refuses a stream whose rows each made sense, but not all together.
func (p *parser) check(s *stream, frames []Frame) error {
	for i := range p.marks {
		if err := p.marks[i].check(); err != nil {
			return err
		}
	}
	var err error
	clock, sum := s.clockSpan(p.clockUnit)
	switch {
	case s.duration == 0:
		err = errors.New("every frame time is 0")
	case p.homeMade:
		err = checkList(p.heading, frames)
	case s.rounded && clock > 0 && sum > clock*clockSlack:
		err = fmt.Errorf("several swap chains were rounded to the one address %s; use the file as it was captured", quote(s.swapChain))
	}
	if err != nil {
		return atLine(s.firstLine, err)
	}
	return nil
}

// notices returns what the user should know about the picked stream.
func (p *parser) notices(s *stream) []string {
	var notices []string
	say := func(format string, args ...any) { notices = append(notices, fmt.Sprintf(format, args...)) }

	if p.cutLine != 0 {
		say("The last line (line %d) is cut short and was left out.", p.cutLine)
	}
	// A clock that is a hundred times behind is in some other unit.
	clock, sum := s.clockSpan(p.clockUnit)
	if p.index[colRate] != absent && (clock > sum*clockSlack || sum > clock*clockSlack && sum < clock*100) {
		say("The rows are samples, not consecutive frames: they span %.1f s but add up to %.1f s, so hitches may be missing; "+
			"log with log_interval=0 to get every frame.", clock, sum)
	}
	if s.leftOut > 0 {
		say("Left out %s with no frame time, which PresentMon writes for first and generated frames.", words.Count(s.leftOut, "row"))
	}
	if s.generated {
		say("Frame generation was on, so the game's own loop ran less often than these frames; capture with it off to replay that loop.")
	}
	if s.badDisplayLine != 0 {
		say("Display times were ignored, because line %d has an impossible one.", s.badDisplayLine)
	}
	if s.rounded && clock <= 0 {
		say("The swap chain address %s was rounded, so it may stand for several swap chains.", quote(s.swapChain))
	}
	if p.heading.text != "" && !p.heading.known {
		say("The numbers under %s were read as frame times in milliseconds.", quote(p.heading.text))
	}
	return notices
}

// readClock notes the file's clock at the latest frame.
func (s *stream) readClock(cell string) {
	n, ok := parseNumber(cell)
	if !ok {
		return
	}
	if !s.clockRuns {
		s.clockRuns, s.clockFrom, s.durationFrom = true, n.value, s.duration
	}
	s.clockTo, s.durationTo = n.value, s.duration
}

// clockSpan measures the same stretch of the stream, in seconds, by the file's
// clock and by the sum of its frame times. Both are 0 if there is no clock.
func (s *stream) clockSpan(unit time.Duration) (clock, sum float64) {
	return min((s.clockTo-s.clockFrom)*unit.Seconds(), MaxDuration.Seconds()), (s.durationTo - s.durationFrom).Seconds()
}
