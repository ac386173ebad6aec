package tune

import (
	"cmp"
	"slices"

	"github.com/steplab/steplab/timing"
)

const (
	// Steps may take half a CPU: a frame then at most doubles, and a machine
	// must be twice as slow to reach the tipping point.
	comfortableLoad = 0.5

	// A faster tick must take this much off the lag to be worth its cost.
	worthwhileLag = 10 * ms

	// A clamp shorter than this slows the game on any machine a little worse
	// than the one captured.
	shortestClamp = 100 * ms

	// A clamp may cut one frame in this many that a longer one would not: at 60
	// frames a second, one in three minutes.
	rareFrames = 10_000

	// Smoothing must leave no more than this share of the judder to be advised.
	worthwhileJudder = 0.9
)

// KeepsUp reports whether the game runs at full speed, stalls aside: the steps
// fit the CPU, and the clamp cuts at most one frame in twenty.
func (t *Trial) KeepsUp() bool { return t.Load < 1 && t.Clamped <= max(t.Frames/20, 1) }

// choose returns the index of the finalist to advise. There must be one.
func choose(finalists []Trial) int {
	if finalists[0].Load > comfortableLoad {
		return 0
	}
	least := quickest(finalists)
	return slices.IndexFunc(finalists, func(t Trial) bool { return t.Lag()-least.Lag() <= worthwhileLag })
}

// quickest returns the comfortable trial with the least lag. The first must be comfortable.
func quickest(trials []Trial) Trial {
	comfortable := slices.DeleteFunc(slices.Clone(trials), func(t Trial) bool { return t.Load > comfortableLoad })
	return slices.MinFunc(comfortable, func(a, b Trial) int { return cmp.Compare(a.Lag(), b.Lag()) })
}

// finalists returns the best clamp of each tick rate that can keep up: the
// shortest that cuts hardly more frames than the longest does.
func finalists(sweep []Trial) (best []Trial) {
	usable := slices.DeleteFunc(slices.Clone(sweep), func(t Trial) bool {
		return !t.KeepsUp() || t.MaxFrame < shortestClamp || t.MaxFrame == timing.NoClamp
	})
	for len(usable) > 0 {
		end := 1
		for end < len(usable) && usable[end].TickRate == usable[0].TickRate {
			end++
		}
		allowed := usable[end-1].Clamped + usable[end-1].Frames/rareFrames
		best = append(best, usable[slices.IndexFunc(usable, func(t Trial) bool { return t.Clamped <= allowed })])
		usable = usable[end:]
	}
	return best
}
