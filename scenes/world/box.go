// Package world holds the small simulations that lanes run, each beside its
// exact solution. A world knows nothing of frames or drawing; it only steps.
package world

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"time"

	"github.com/steplab/steplab/timing"
)

const (
	// BoxSpeed is 2 px per tick at 60 ticks a second.
	BoxSpeed = 120

	// BoxTravel is the distance from wall to wall, in px.
	BoxTravel = 290

	// Positions are whole billionths of a pixel, so a step is exact.
	pixel = int64(time.Second)
	wall  = BoxTravel * pixel

	// touch is how near counts as touching a wall, so that a nanosecond of
	// rounding in a frame time never decides a bounce.
	touch = pixel / 1000
)

// A Box is the article's square, bouncing between two walls.
type Box struct {
	// Mirror corrects the bounce. Without it the square only turns round, even
	// from inside the wall; if its next step is too short to get out, it turns
	// round again, and sticks.
	Mirror bool

	x, previous int64
	leftward    bool
	turns       int // in consecutive steps
	steps       int64
}

// Step moves the square.
func (b *Box) Step(dt time.Duration) {
	b.previous = b.x
	b.steps++
	if b.leftward {
		b.x -= BoxSpeed * int64(dt)
	} else {
		b.x += BoxSpeed * int64(dt)
	}
	switch {
	case b.x > touch && b.x < wall-touch:
		b.turns = 0
	case b.Mirror:
		var reflected bool
		b.x, reflected = fold(b.x, wall)
		b.leftward = b.leftward != reflected
	default:
		b.leftward = !b.leftward
		b.turns++
	}
}

// fold reflects x between walls at 0 and span, and reports whether that took an
// odd number of reflections.
func fold(x, span int64) (int64, bool) {
	if x %= 2 * span; x < 0 {
		x += 2 * span
	}
	if x > span {
		return 2*span - x, true
	}
	return x, false
}

// At returns where to draw the square, in px from the left wall.
func (b *Box) At(alpha float64) float64 {
	return timing.Lerp(float64(b.previous), float64(b.x), alpha) / float64(pixel)
}

// Stuck reports whether the square has bounced off a wall and back into it.
func (b *Box) Stuck() bool { return b.turns > 1 }

// Ghost returns where the square would be at time t on a perfect machine, which
// runs every tick on time.
func (b *Box) Ghost(t time.Duration, tickRate int) float64 {
	span := wall
	if !b.Mirror {
		// It turns on the first tick that reaches the wall.
		stride := BoxSpeed * math.Ceil(float64(time.Second)/float64(tickRate))
		strides := math.Ceil(float64(wall-touch) / stride)
		span = int64(strides) * BoxSpeed * int64(time.Second) / int64(tickRate)
	}
	x, _ := fold(BoxSpeed*int64(t), span)
	return float64(x) / float64(pixel)
}

// Hash is equal for boxes that simulated the same thing.
func (b *Box) Hash() uint64 {
	state := binary.LittleEndian.AppendUint64(nil, uint64(b.x))
	state = binary.LittleEndian.AppendUint64(state, uint64(b.steps))
	if b.leftward {
		state = append(state, 1)
	}
	hash := fnv.New64a()
	_, _ = hash.Write(state) // a hash never fails
	return hash.Sum64()
}
