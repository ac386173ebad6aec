package world_test

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/scenes/world"
)

const ms = time.Millisecond

func TestAShorterStepAfterABounceSticksUnlessMirrored(t *testing.T) {
	for _, mirror := range []bool{false, true} {
		box := world.Box{Mirror: mirror}
		box.Step(2500 * ms) // 10 px into the wall
		box.Step(50 * ms)   // 6 px back
		want := map[bool]float64{false: world.BoxTravel + 4, true: world.BoxTravel - 16}[mirror]
		if box.At(1) != want || box.Stuck() == mirror {
			t.Errorf("mirror %v: at %v, stuck %v", mirror, box.At(1), box.Stuck())
		}
	}
}

func TestTheGhostIsTheBoxOnAPerfectMachine(t *testing.T) {
	for rate := 1; rate <= 240; rate++ {
		for _, mirror := range []bool{false, true} {
			box, tick := world.Box{Mirror: mirror}, (time.Second-1)/time.Duration(rate)+1
			for n := 1; n <= 20*rate; n++ {
				box.Step(tick)
				if ghost := box.Ghost(time.Duration(n)*time.Second/time.Duration(rate), rate); math.Abs(ghost-box.At(1)) > 0.01 {
					t.Fatalf("%d Hz, mirror %v, tick %d: ghost at %v, box at %v", rate, mirror, n, ghost, box.At(1))
				}
			}
		}
	}
}

func TestAMirroredBoxKeepsItsPlaceThroughAnyStep(t *testing.T) {
	box, now := world.Box{Mirror: true}, time.Duration(0)
	for dt := ms; dt < 24*time.Hour; dt = dt*3/2 + 1 {
		now += dt
		if box.Step(dt); box.At(1) != box.Ghost(now, 60) {
			t.Fatalf("after a step of %v: at %v, not %v", dt, box.At(1), box.Ghost(now, 60))
		}
	}
}

func TestHashTellsHistoriesApart(t *testing.T) {
	var a, b, c world.Box
	for _, box := range []*world.Box{&a, &b} {
		box.Step(ms)
		box.Step(ms)
	}
	if c.Step(2 * ms); a.Hash() != b.Hash() || a.Hash() == c.Hash() {
		t.Errorf("hashes %x, %x and %x", a.Hash(), b.Hash(), c.Hash())
	}
}

func TestExactSolutionsAreWhatTinyStepsApproach(t *testing.T) {
	lab := world.NewLab()
	for range 110_000 {
		lab.Step(10 * time.Microsecond)
	}
	for _, i := range []int{world.Jump, world.Bullet, world.Spring} {
		if trial := &lab.Trials[i]; !trial.Measured || trial.Error > 0.01 {
			t.Errorf("%s is off by %v", world.Pitfalls[i].Title, trial.Error)
		}
	}
}
