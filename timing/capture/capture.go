// Package capture reads recorded frame times.
package capture

import (
	"fmt"
	"io"
	"time"
)

// A Frame is one pass of the recorded game's loop.
type Frame struct {
	// Time is the frame time as measured: the dt that this frame's update is given.
	Time time.Duration
	// Shown runs from the previous displayed frame's display to this one's.
	// It is 0 if this frame was never displayed or that is unknown.
	Shown time.Duration
}

// A Stream is one sequence of frames in a file.
type Stream struct {
	Application string
	ID          string
	Frames      int
}

// String describes the stream in a form fit for a terminal.
func (s Stream) String() string {
	return fmt.Sprintf("%s (%s, %d frames)", s.Application, s.ID, s.Frames)
}

// A Capture is the frames of one stream, and what else its file holds.
type Capture struct {
	Format     string
	Stream     Stream
	Others     []Stream
	Frames     []Frame
	HasDisplay bool
	Notices    []string
}

// Read reads a capture from r.
func Read(r io.Reader, name, process string) (*Capture, error) {
	return nil, fmt.Errorf("%s: not a frame-time capture", name)
}
