package cli

import (
	"slices"
	"time"

	"github.com/steplab/steplab/scenes"
)

// settingFlags are nil unless given, so that a scene keeps its own opening
// settings wherever the user has not asked for others.
type settingFlags struct {
	TickRate   *tickRate `placeholder:"60" help:"Simulation steps per second."`
	MaxFrame   *clamp    `placeholder:"250ms|off" help:"The most time that one frame may simulate."`
	Delay      *span     `placeholder:"0ms" help:"Time added to every frame."`
	StepCost   *span     `placeholder:"0ms" help:"Time that each step takes."`
	Jitter     *span     `placeholder:"0ms" help:"Frames are up to this much longer or shorter."`
	ClockNoise *span     `placeholder:"0ms" help:"Readings of the clock are up to this far off."`
	Refresh    *hertz    `placeholder:"HZ" help:"Frames wait for a display with this refresh rate."`
	Hitch      []length  `placeholder:"2s" help:"Times at which a frame takes 400 ms longer."`
	Bounce     *string   `placeholder:"flip|mirror" enum:"flip,mirror" help:"Squares only turn round at a wall, as in the article, or mirror the overshoot."`
	Seed       *seed     `placeholder:"1" help:"Picks the jitter and the noise."`
}

// apply overwrites the settings that the user gave.
func (f *settingFlags) apply(s *scenes.Settings) {
	set(&s.TickRate, f.TickRate)
	set(&s.MaxFrame, f.MaxFrame)
	set(&s.Delay, f.Delay)
	set(&s.StepCost, f.StepCost)
	set(&s.Jitter, f.Jitter)
	set(&s.Noise, f.ClockNoise)
	set(&s.Refresh, f.Refresh)
	set(&s.Seed, f.Seed)
	if f.Bounce != nil {
		s.Mirror = *f.Bounce == "mirror"
	}
	for _, at := range f.Hitch {
		s.Hitches = append(s.Hitches, time.Duration(at))
	}
	slices.Sort(s.Hitches)
}

// resolve returns the settings of a command that has no scene.
func (f *settingFlags) resolve() scenes.Settings {
	settings := scenes.DefaultSettings()
	f.apply(&settings)
	return settings
}

type number interface {
	~int | ~int64 | ~uint64 | ~float64
}

func set[Setting, Flag number](setting *Setting, flag *Flag) {
	if flag != nil {
		*setting = Setting(*flag)
	}
}
