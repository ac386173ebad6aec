package timing

import (
	"slices"
	"time"
)

// A Summary describes a run of frame times.
type Summary struct {
	Frames int
	Mean   time.Duration
	Median time.Duration
	P99    time.Duration // 99% of frames were no longer than this
	Max    time.Duration

	// OnePercentLow is the frame rate over the slowest 1% of frames.
	OnePercentLow float64

	// Hitches counts frames over twice the median, and over it by more than
	// 8 ms: about the least that a player notices.
	Hitches int
}

const noticeable = 8 * time.Millisecond

// Summarize describes any number of frame times. It allocates; in a game loop,
// use [Stats].
func Summarize(frames []time.Duration) Summary { return sortAndSummarize(slices.Clone(frames)) }

func sortAndSummarize(frames []time.Duration) Summary {
	n := len(frames)
	if n == 0 {
		return Summary{}
	}
	slices.Sort(frames)
	summary := Summary{
		Frames: n,
		Mean:   sum(frames) / time.Duration(n),
		Median: frames[(n-1)/2],
		P99:    frames[n-1-n/100],
		Max:    frames[n-1],
	}
	if slowest := frames[n-max(n/100, 1):]; summary.Max > 0 {
		summary.OnePercentLow = float64(len(slowest)) / sum(slowest).Seconds()
	}
	smooth, _ := slices.BinarySearch(frames, summary.Median+max(summary.Median, noticeable)+1)
	summary.Hitches = n - smooth
	return summary
}

func sum(frames []time.Duration) (total time.Duration) {
	for _, dt := range frames {
		total += dt
	}
	return total
}

// statsFrames is the fewest frames whose slowest 1% is more than a handful.
const statsFrames = 1000

// Stats keeps the latest 1000 frame times. The zero Stats is empty.
type Stats struct {
	frames [statsFrames]time.Duration
	added  int
}

// Add records a frame's time.
func (s *Stats) Add(dt time.Duration) {
	s.frames[s.added%statsFrames] = dt
	s.added++
}

// Summary describes the frames kept.
func (s *Stats) Summary() Summary {
	sorted := s.frames
	return sortAndSummarize(sorted[:min(s.added, statsFrames)])
}
