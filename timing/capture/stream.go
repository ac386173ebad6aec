package capture

import (
	"slices"
	"time"
)

// blockFrames is the size of the blocks that frames are gathered in, so that a
// long stream is not copied again each time it outgrows a slice.
const blockFrames = 1 << 14

// A stream gathers the frames of one swap chain or lane.
type stream struct {
	Stream
	process, swapChain string
	wanted             bool // it may be picked, so its frames are kept
	rounded            bool // a spreadsheet made the likes of 2.58E+12 of swapChain

	full  [][]Frame
	block []Frame

	duration  time.Duration // sum of the frame times
	held      time.Duration // screen time that belongs to the next displayed frame
	displayed int           // frames with a Shown interval
	leftOut   int           // rows that are no frame of the game
	generated bool          // some kept frames were generated

	firstLine, badDisplayLine int

	clockRuns                bool
	clockFrom, clockTo       float64       // the first and latest readings of the file's clock
	durationFrom, durationTo time.Duration // duration at those readings
}

// add appends a row's frame. If forward, the row's times describe what follows
// it: frameTime is the dt of the next row's frame, and shown is how long this
// row stayed on screen, which ends when a later row is displayed.
func (s *stream) add(frameTime, shown time.Duration, forward bool) {
	s.Frames++
	s.duration += frameTime
	if !s.wanted {
		return
	}
	f := Frame{Time: frameTime}
	switch {
	case shown == 0:
	case !forward:
		f.Shown, s.held = min(s.held+shown, MaxFrameTime), 0
		s.displayed++
	default:
		if s.held > 0 {
			s.block[len(s.block)-1].Shown = s.held
			s.displayed++
		}
		s.held = shown
	}
	if len(s.block) == blockFrames {
		s.full = append(s.full, s.block)
		s.block = make([]Frame, 0, blockFrames)
	}
	s.block = append(s.block, f)
}

// leaveOut passes over a row that is no frame of the game. Its time on screen
// still lies between the displays of the frames around it.
func (s *stream) leaveOut(shown time.Duration) {
	s.leftOut++
	if s.Frames > 0 {
		s.held = min(s.held+shown, MaxFrameTime)
	}
}

// frames joins the blocks.
func (s *stream) frames() []Frame {
	frames := slices.Concat(append(s.full, s.block)...)
	if s.badDisplayLine != 0 {
		for i := range frames {
			frames[i].Shown = 0
		}
	}
	return frames
}
