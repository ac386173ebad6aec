package scenes

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/steplab/steplab/timing"
	"github.com/steplab/steplab/timing/capture"
)

// A Recording is a capture made ready for the replay scene, so that no frame of
// the window does work that grows with the capture.
type Recording struct {
	capture   *capture.Capture
	name      string
	synthetic bool
	summary   timing.Summary
	starts    []time.Duration     // of each frame, then the end of the last
	peaks     [1024]time.Duration // the longest frame in each equal span of time
	worst     int
}

// NewRecording prepares a capture for replay under a name.
func NewRecording(name string, c *capture.Capture) *Recording {
	r := &Recording{capture: c, name: name, summary: Summarize(c), starts: make([]time.Duration, len(c.Frames)+1)}
	for i, frame := range c.Frames {
		r.starts[i+1] = r.starts[i] + frame.Time
		if frame.Time > c.Frames[r.worst].Time {
			r.worst = i
		}
	}
	perTime := float64(len(r.peaks)) / float64(r.length()+1)
	for i, frame := range c.Frames {
		last := min(int(float64(r.starts[i+1])*perTime), len(r.peaks)-1)
		for p := int(float64(r.starts[i]) * perTime); p <= last; p++ {
			r.peaks[p] = max(r.peaks[p], frame.Time)
		}
	}
	return r
}

// Summarize describes a capture's frame times.
func Summarize(c *capture.Capture) timing.Summary {
	times := make([]time.Duration, len(c.Frames))
	for i, frame := range c.Frames {
		times[i] = frame.Time
	}
	return timing.Summarize(times)
}

func (r *Recording) length() time.Duration { return r.starts[len(r.starts)-1] }

// frameAt returns the index of the frame in progress at a time.
func (r *Recording) frameAt(t time.Duration) int {
	after, _ := slices.BinarySearch(r.starts, t+1)
	return max(0, min(after-1, len(r.capture.Frames)-1))
}

// syntheticRecording invents a minute of an uneven game with a few hitches.
func syntheticRecording() *Recording {
	hitches := []struct{ at, ms float64 }{{1.5, 90}, {3, 380}, {14, 60}, {23, 140}, {24, 75}, {37, 480}, {51, 110}}
	random := rand.New(rand.NewPCG(1, 1))
	c := &capture.Capture{}
	for now := 0.0; now < 60; {
		ms := (19 + 6*math.Sin(now/3)) * (0.9 + 0.2*random.Float64())
		if len(hitches) > 0 && now >= hitches[0].at {
			ms, hitches = hitches[0].ms, hitches[1:]
		}
		c.Frames = append(c.Frames, capture.Frame{Time: time.Duration(ms*1000) * time.Microsecond})
		now += ms / 1000
	}
	r := NewRecording("Synthetic capture", c)
	r.synthetic = true
	return r
}
