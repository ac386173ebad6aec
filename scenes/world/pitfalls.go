package world

import (
	"math"
	"time"

	"github.com/steplab/steplab/timing"
)

// A Pitfall is a piece of everyday game code whose result depends on the length
// of a step. Distances are in px and times in seconds.
type Pitfall struct {
	Title string
	Code  string  // the line at fault
	Range float64 // the exact solution stays between 0 and this

	start Body
	step  func(b Body, dt float64) Body
	Exact func(t float64) float64

	// miss is the error so far, given the body at time t and the error before.
	miss func(t *Trial, b Body) float64
}

// A Body is a position and a velocity.
type Body struct{ X, V float64 }

const (
	jumpSpeed = 450.0
	gravity   = 1012.5

	// JumpApex is v*v / 2g.
	JumpApex = jumpSpeed * jumpSpeed / (2 * gravity)

	bulletSpeed = 600.0

	// The spring is stable while omega*dt stays under about 2.
	springOmega   = 21.0
	springDamping = 4.0
	springRest    = 50.0

	cameraGoal = 100.0
)

// The wall is thicker than a 60 Hz step of the bullet, and thinner than a 30 Hz one.
const (
	WallFront = 325.0
	WallBack  = 337.0
)

// The pitfalls, as indexes into [Pitfalls].
const (
	Jump = iota
	Bullet
	Spring
	Camera
)

// Pitfalls lists the experiments.
var Pitfalls = [...]Pitfall{
	Jump: {
		Title: "Jump height", Code: "v -= g*dt", Range: JumpApex,
		start: Body{V: jumpSpeed},
		step: func(b Body, dt float64) Body {
			b.V -= gravity * dt
			b.X = max(b.X+b.V*dt, 0)
			return b
		},
		Exact: func(t float64) float64 { return max(jumpSpeed*t-gravity*t*t/2, 0) },
		miss:  func(t *Trial, _ Body) float64 { return math.Abs(JumpApex - t.Peak) },
	},
	Bullet: {
		Title: "Thin wall", Code: "x += v*dt", Range: bulletSpeed,
		start: Body{V: bulletSpeed},
		step: func(b Body, dt float64) Body {
			if b.X += b.V * dt; b.X >= WallFront && b.X <= WallBack {
				return Body{X: WallFront}
			}
			return b
		},
		Exact: func(t float64) float64 { return min(bulletSpeed*t, WallFront) },
		miss:  func(_ *Trial, b Body) float64 { return math.Abs(b.X - WallFront) },
	},
	Spring: {
		Title: "Stiff spring", Code: "v -= k*x*dt", Range: 2 * springRest,
		start: Body{X: 2 * springRest},
		step: func(b Body, dt float64) Body {
			b.V -= (springOmega*springOmega*(b.X-springRest) + springDamping*b.V) * dt
			b.X += b.V * dt
			return b
		},
		Exact: func(t float64) float64 {
			const decay = springDamping / 2
			ring := math.Sqrt(springOmega*springOmega - decay*decay)
			return springRest + springRest*math.Exp(-decay*t)*(math.Cos(ring*t)+decay/ring*math.Sin(ring*t))
		},
		miss: worstGap,
	},
	Camera: {
		Title: "Camera follow", Code: "lerp(a, b, 0.1)", Range: cameraGoal,
		step: func(b Body, _ float64) Body { return Body{X: b.X + (cameraGoal-b.X)*0.1} },
		// What its author saw, at 60 fps.
		Exact: func(t float64) float64 { return cameraGoal * (1 - math.Pow(0.9, 60*t)) },
		miss:  worstGap,
	},
}

func worstGap(t *Trial, b Body) float64 {
	return max(t.miss, math.Abs(b.X-t.pitfall.Exact(t.age.Seconds())))
}

// A Lab runs every pitfall, over and over.
type Lab struct {
	Trials [len(Pitfalls)]Trial

	// JumpKey starts the jump afresh.
	JumpKey timing.Latch
}

// NewLab starts every trial.
func NewLab() *Lab {
	lab := &Lab{}
	for i := range lab.Trials {
		lab.Trials[i].pitfall = &Pitfalls[i]
		lab.Trials[i].restart()
	}
	return lab
}

// Step moves every trial on.
func (l *Lab) Step(dt time.Duration) {
	if l.JumpKey.Take() {
		l.Trials[Jump].restart()
	}
	for i := range l.Trials {
		l.Trials[i].step(dt)
	}
}
