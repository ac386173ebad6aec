// Package capture reads recorded frame times: the CSV files of PresentMon,
// OCAT, CapFrameX, FrameView, MangoHud and FRAPS, a plain list of
// milliseconds, and Steplab's own log.
//
// A capture holds two clocks. The game's clock says how long each frame took,
// which is the dt that its next update is given. The screen's clock says when
// each frame was shown, and some never are. Motion looks smooth when the two
// agree, so a [Frame] carries both: for a variable-step loop, the sum of Time
// since the previous displayed frame, less Shown, is the error that the player
// sees.
//
// A file may hold several streams of frames: the game, the compositor, a
// launcher. [Read] picks one and lists the others.
//
// Files come from other people's machines, often by way of a spreadsheet.
// Separators, decimal marks, quotes, letter case and line ends make no
// difference; where a file could mean two things, Read says so and does not
// guess. Every string that it returns is safe to print on a terminal.
package capture

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/steplab/steplab/internal/words"
)

// Read refuses a file as soon as it passes one of these limits.
const (
	MaxFrames    = 20_000_000          // rows of all streams together
	MaxLineBytes = 1 << 20             // one line, decoded, without its line end
	MaxFrameTime = 24 * time.Hour      // one frame
	MaxDuration  = 30 * 24 * time.Hour // all the frames of one stream
	MaxStreams   = 4096                // swap chains or lanes
)

// A Frame is one pass of the recorded game's loop.
type Frame struct {
	// Time is the frame time as measured: the dt that this frame's update is given.
	Time time.Duration
	// Shown runs from the previous displayed frame's display to this one's.
	// It is 0 if this frame was never displayed or that is unknown.
	Shown time.Duration
}

// A Stream is one sequence of frames in a file: a swap chain of a process, or
// a lane of a log.
type Stream struct {
	// Application is the process name or the lane; "" if the file names none.
	Application string
	// ID picks exactly this stream when given to [Read]. It is the process id,
	// followed by a colon and the swap chain if the process has several, or the
	// lane. It is "" in formats that hold a single stream.
	ID string
	// Frames is the number of frames.
	Frames int
}

// String describes the stream, as in "game.exe (id 4120, 900 frames)".
func (s Stream) String() string {
	frames := words.Count(s.Frames, "frame")
	switch {
	case s.Application == "" && s.ID == "":
		return frames
	case s.Application == "":
		return fmt.Sprintf("id %s (%s)", s.ID, frames)
	case s.ID == "" || s.ID == s.Application:
		return fmt.Sprintf("%s (%s)", s.Application, frames)
	}
	return fmt.Sprintf("%s (id %s, %s)", s.Application, s.ID, frames)
}

// A Capture is the frames of one stream, and what else its file holds.
type Capture struct {
	// Format is "PresentMon", "OCAT", "CapFrameX", "FrameView", "MangoHud",
	// "FRAPS", "list" or "Steplab log".
	Format string
	// Stream is the stream that was picked.
	Stream Stream
	// Others are the file's other streams, most frames first.
	Others []Stream
	// Frames are the frames of Stream. There is at least one.
	Frames []Frame
	// HasDisplay reports whether at least two frames have a Shown interval.
	HasDisplay bool
	// Notices are what the user should be told, in one sentence each.
	Notices []string
}

// Read reads a capture from r, which may be a pipe. The name is for messages.
//
// If process is "", Read picks the stream with the most frames, passing over
// the Windows compositor unless it is alone. Otherwise process is a
// [Stream.ID], a process id, a process name (in any letter case, ".exe"
// optional) or a lane, and Read picks the longest stream that it matches.
//
// An error is one line that names the file, the line and the cause. It wraps
// the error of r, if that is the cause.
func Read(r io.Reader, name, process string) (*Capture, error) {
	c, err := read(r, process)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", printable(name, maxPathRunes), err)
	}
	return c, nil
}

func read(r io.Reader, process string) (*Capture, error) {
	t, err := openTable(r)
	if err != nil {
		return nil, err
	}
	p := newParser(t.layout, process)
	if err := p.parse(t); err != nil {
		return nil, err
	}
	if len(p.streams.withFrames()) == 0 {
		return nil, atLine(t.line, errors.New("the file ends before its first whole frame"))
	}
	s, others, err := p.streams.pick()
	if err != nil {
		return nil, err
	}
	c := &Capture{Format: t.name, Stream: s.Stream, Others: others, Frames: s.frames()}
	c.HasDisplay = s.displayed >= 2 && s.badDisplayLine == 0
	if err := p.check(s, c.Frames); err != nil {
		return nil, err
	}
	c.Notices = p.notices(s)
	return c, nil
}
