package scenes

import (
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
)

// slowMotion is the speed of time while Slow is on.
const slowMotion = 0.2

// A stage is what every scene runs on: settings, a timeline, and tracks. A
// scene that embeds it has its update.
type stage struct {
	Settings
	host      Host
	log       *lane.Log
	logErr    error
	recording *Recording // the capture to replay; nil until one is needed

	now    time.Duration
	speed  float64 // of the timeline
	held   bool    // time has stood still since the last update
	tracks []*track
}

// emulate adds a track that runs at a steady frame rate.
func (s *stage) emulate(name string, fps float64, world lane.World) *track {
	return s.add(newTrack(lane.AtRate(lane.Lane{Name: name, World: world}, &s.Machine, fps)))
}

func (s *stage) add(t *track) *track {
	s.tracks = append(s.tracks, t)
	return t
}

// LaneName is a lane's name in a log, such as fixed@60.
func LaneName(strategy timing.Strategy, fps float64) string {
	return string(strategy) + "@" + strconv.FormatFloat(fps, 'f', -1, 64)
}

func (s *stage) update(dt time.Duration) bool {
	s.now += time.Duration(float64(dt) * s.speed)
	for _, t := range s.tracks {
		t.configure(s.Config)
		// A frame is drawn and then waits out its period, so it is on show that
		// long before it ends. Lanes of any rate then agree whenever they draw.
		t.now = s.now + t.emulated.Period()
		for t.emulated.Next(t.now) {
			s.observe(t, t.Last.Start+t.Last.Length, t.Last.Length-t.emulated.Period())
		}
	}
	return false
}

// observe takes note of a frame that a track has just finished.
func (s *stage) observe(t *track, end, late time.Duration) {
	t.remember(end, late)
	if s.log != nil && s.logErr == nil {
		s.logErr = s.log.Add(t.Lane)
	}
}

// hitch strikes every track now.
func (s *stage) hitch() {
	at, _ := slices.BinarySearch(s.Hitches, s.now)
	s.Hitches = slices.Insert(s.Hitches, at, s.now)
}

// load is the share of a CPU that the steps need.
func (s *stage) load() float64 { return lane.Load(s.StepCost, s.TickRate) }
