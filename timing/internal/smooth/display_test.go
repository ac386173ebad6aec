package smooth_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/steplab/steplab/timing/internal/smooth"
)

// A frame is one interval as the program measured it and as it was shown.
type frame struct{ measured, shown time.Duration }

// A pace returns the true length, in ms, of frame n, which starts at now ms.
type pace func(rng *rand.Rand, n int, now float64) float64

// A clock returns the reading, in ms, taken at a true instant.
type clock func(rng *rand.Rand, instant float64) float64

// A display is a synthetic machine: real frames, seen through an imperfect clock.
type display struct {
	pace  pace
	clock clock
}

func steady(hz float64) pace {
	return func(*rand.Rand, int, float64) float64 { return 1000 / hz }
}

// hitching makes the last of every few frames longer by extra ms.
func hitching(hz float64, every int, extra float64) pace {
	return func(_ *rand.Rand, n int, _ float64) float64 {
		if n%every == every-1 {
			return 1000/hz + extra
		}
		return 1000 / hz
	}
}

func missing(hz, share float64) pace {
	return func(rng *rand.Rand, _ int, _ float64) float64 {
		if rng.Float64() < share {
			return 2000 / hz
		}
		return 1000 / hz
	}
}

func jittering(hz, sigma float64) pace {
	return func(rng *rand.Rand, _ int, _ float64) float64 { return 1000/hz + sigma*rng.NormFloat64() }
}

// slowing doubles the frame time in a minute.
func slowing(hz float64) pace {
	return func(_ *rand.Rand, _ int, now float64) float64 { return 1000 / hz * (1 + now/60e3) }
}

// stepping moves to the next of its rates every five seconds.
func stepping(hz ...float64) pace {
	return func(_ *rand.Rand, _ int, now float64) float64 { return 1000 / hz[int(now/5e3)%len(hz)] }
}

// switching changes pace at the given frame.
func switching(at int, before, after pace) pace {
	return func(rng *rand.Rand, n int, now float64) float64 {
		if n < at {
			return before(rng, n, now)
		}
		return after(rng, n, now)
	}
}

func gaussian(sigma float64) clock {
	return func(rng *rand.Rand, instant float64) float64 { return instant + sigma*rng.NormFloat64() }
}

func uniform(reach float64) clock {
	return func(rng *rand.Rand, instant float64) float64 { return instant + reach*(2*rng.Float64()-1) }
}

func wholeMilliseconds(_ *rand.Rand, instant float64) float64 {
	return math.Floor(instant + 0.1)
}

// wandering carries most of each reading's error over to the next.
func wandering(kick float64) clock {
	var noise float64
	return func(rng *rand.Rand, instant float64) float64 {
		noise = 0.8*noise + kick*rng.NormFloat64()
		return instant + noise
	}
}

// sometimesLate reads one timestamp in every 40 between 5 and 9 ms late.
func sometimesLate(base clock) clock {
	var readings int
	return func(rng *rand.Rand, instant float64) float64 {
		if readings++; readings%40 == 0 {
			instant += 5 + 4*rng.Float64()
		}
		return base(rng, instant)
	}
}

// from is exact until the given time in ms, and then follows base.
func from(start float64, base clock) clock {
	return func(rng *rand.Rand, instant float64) float64 {
		if instant < start {
			return instant
		}
		return base(rng, instant)
	}
}

func (d display) run(seed uint64, length time.Duration) []frame {
	rng := rand.New(rand.NewPCG(seed, 0))
	var frames []frame
	var now float64
	read := fromMs(d.clock(rng, now))
	for fromMs(now) < length {
		shown := d.pace(rng, len(frames), now)
		now += shown
		next := max(fromMs(d.clock(rng, now)), read)
		frames = append(frames, frame{measured: next - read, shown: fromMs(shown)})
		read = next
	}
	return frames
}

// A result says how the filter did on one run.
type result struct {
	ratio float64       // judder, as a share of the judder with no filter
	drift time.Duration // furthest the output strayed from the time shown
}

// score runs a new filter over frames, and scores those from start on.
func score(frames []frame, start time.Duration) result {
	var f smooth.Filter
	var r result
	var now, drift time.Duration
	var filtered, raw float64
	for _, fr := range frames {
		out := f.Next(fr.measured)
		if now >= start {
			filtered += float64(out-fr.shown) * float64(out-fr.shown)
			raw += float64(fr.measured-fr.shown) * float64(fr.measured-fr.shown)
			drift += out - fr.shown
			r.drift = max(r.drift, drift.Abs())
		}
		now += fr.shown
	}
	r.ratio = math.Sqrt(filtered / raw)
	return r
}

// typical returns the median ratio and the worst drift over several seeds.
func (d display) typical(start, end time.Duration) result {
	var ratios []float64
	var drift time.Duration
	for seed := range uint64(9) {
		r := score(d.run(seed, end), start)
		ratios, drift = append(ratios, r.ratio), max(drift, r.drift)
	}
	slices.Sort(ratios)
	return result{ratio: ratios[len(ratios)/2], drift: drift}
}

func fromMs(ms float64) time.Duration {
	return time.Duration(math.Round(ms * 1e6))
}
