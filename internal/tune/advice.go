package tune

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/words"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing"
)

// Advice is a decision and its reasons, in plain words.
type Advice struct {
	timing.Config // zero unless KeepsUp
	KeepsUp       bool
	Verdict       string
	Reasons       []string
}

// Advise chooses a loop, a tick rate and a clamp from a sweep.
func (s *Study) Advise(ctx context.Context, sweep []Trial) (Advice, error) {
	finalists := finalists(sweep)
	if len(finalists) == 0 {
		return Advice{Verdict: "No setting can keep up.", Reasons: []string{s.whyNone(&sweep[0])}}, nil
	}
	chosen := choose(finalists)
	best := finalists[chosen]
	fixed, smoothed := best.Config, best.Config
	fixed.Strategy, smoothed.Strategy = timing.Fixed, timing.Smoothed
	rivals, err := s.try(ctx, []timing.Config{fixed, smoothed})
	if err != nil {
		return Advice{}, err
	}

	advice := Advice{Config: best.Config, KeepsUp: true}
	verdict := "Smoothing gains little on these frames."
	if lane.Ms(rivals[1].Judder()) < worthwhileJudder*lane.Ms(best.Judder())-0.01 {
		advice.Strategy, verdict = timing.Smoothed, "Smoothing pays here."
	}
	if rivals[0].Judder() < min(best.Judder(), rivals[1].Judder())-ms/100 {
		verdict += " Fixed does better only through how its ticks fall on these frames, which will differ on other machines."
	}
	advice.Verdict = fmt.Sprintf("Use the %s loop at %d Hz, with a max frame of %g ms.", advice.Strategy, best.TickRate, lane.Ms(best.MaxFrame))
	advice.Reasons = []string{
		fmt.Sprintf("Loop: judder is %.2f ms under fixed, %.2f ms interpolated and %.2f ms smoothed. %s",
			lane.Ms(rivals[0].Judder()), lane.Ms(best.Judder()), lane.Ms(rivals[1].Judder()), verdict),
		"Tick rate: " + whyRate(finalists, chosen),
		"Max frame: " + whyClamp(&best, sweep),
	}
	if s.Machine.StepCost == 0 {
		advice.Reasons = append(advice.Reasons, "Steps were counted as free. For a tick rate that you can trust, give --step-cost: the time of one update on the player's machine.")
	}
	return advice, nil
}

func (s *Study) whyNone(slowest *Trial) string {
	if slowest.Load >= 1 {
		return fmt.Sprintf("A step costs %g ms, and even at %d Hz a tick is only %.0f ms long. Make the step cheaper; until then a clamp keeps the game answering, in slow motion.",
			lane.Ms(s.Machine.StepCost), slowest.TickRate, 1000/float64(slowest.TickRate))
	}
	return "Even at the lowest tick rate, more than one frame in twenty is longer than the longest clamp. Make frames cheaper; until then a clamp keeps the game answering, in slow motion."
}

func whyRate(finalists []Trial, at int) string {
	best := &finalists[at]
	why := fmt.Sprintf("steps take %.0f%% of a CPU and lag is %.1f ms.", 100*best.Load, lane.Ms(best.Lag()))
	if best.Load > comfortableLoad {
		return why + " That is close to the tipping point, and no lower rate was tried: make the step cheaper."
	}
	if at > 0 {
		why += fmt.Sprintf(" At %d Hz lag would be %.1f ms.", finalists[at-1].TickRate, lane.Ms(finalists[at-1].Lag()))
	}
	if at+1 == len(finalists) {
		return why + " No higher rate in the sweep keeps up."
	}
	if next := &finalists[at+1]; next.Load > comfortableLoad {
		return why + fmt.Sprintf(" At %d Hz steps would take %.0f%%, too close to the tipping point.", next.TickRate, 100*next.Load)
	}
	rival := quickest(finalists[at+1:])
	return why + fmt.Sprintf(" The best higher rate, %d Hz, gives %.1f ms: a gain under %v is not worth the extra steps.",
		rival.TickRate, lane.Ms(rival.Lag()), worthwhileLag)
}

func whyClamp(best *Trial, sweep []Trial) string {
	worst := fmt.Sprintf("The worst frame is %.0f ms, and none runs more than %s.", lane.Ms(best.Worst), words.Count(best.MaxSteps, "step"))
	why := "it drops no time, and caps the catching up after any longer stall. "
	if best.Clamped > 0 {
		why = fmt.Sprintf("it cuts %d of %s and drops %v, which a longer clamp would hardly improve on. ",
			best.Clamped, words.Count(best.Frames, "frame"), best.Dropped.Round(time.Millisecond))
	}
	at := slices.IndexFunc(sweep, func(t Trial) bool { return t.Config == best.Config })
	if shorter := &sweep[max(at-1, 0)]; shorter.TickRate == best.TickRate && shorter.Dropped > best.Dropped {
		why += fmt.Sprintf("A %g ms clamp would drop %v. ", lane.Ms(shorter.MaxFrame), shorter.Dropped.Round(time.Millisecond))
	}
	return why + worst
}
