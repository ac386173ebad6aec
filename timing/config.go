package timing

import (
	"cmp"
	"fmt"
	"math"
	"time"
)

const (
	// DefaultTickRate matches the most common display.
	DefaultTickRate = 60

	// MaxTickRate is well above any game's, and keeps a tick's rounding to
	// whole nanoseconds under one part in 100,000.
	MaxTickRate = 10_000

	// DefaultMaxFrame keeps full speed down to four frames a second. Below
	// that a game is unplayable anyway, and slowing down beats freezing.
	DefaultMaxFrame = 250 * time.Millisecond

	// NoClamp as [Config.MaxFrame] turns the clamp off. A loop whose steps cost
	// more time than they simulate then takes longer every frame, for ever: the
	// spiral of death.
	NoClamp time.Duration = math.MaxInt64
)

// Config holds a [Loop]'s settings. A field left zero takes its default.
type Config struct {
	// Strategy is how frame time becomes steps. The default is [Smoothed].
	Strategy Strategy

	// TickRate is the number of steps in a simulated second, from 1 to
	// [MaxTickRate]. The default is 60.
	TickRate int

	// MaxFrame is the most time that one frame may simulate; the rest is
	// dropped. The default is 250 ms, and [NoClamp] turns it off.
	MaxFrame time.Duration
}

func (c Config) withDefaults() Config {
	return Config{
		Strategy: cmp.Or(c.Strategy, Smoothed),
		TickRate: cmp.Or(c.TickRate, DefaultTickRate),
		MaxFrame: cmp.Or(c.MaxFrame, DefaultMaxFrame),
	}
}

func (c Config) check() error {
	if c.TickRate < 1 || c.TickRate > MaxTickRate {
		return fmt.Errorf("tick rate %d: want 1 to %d", c.TickRate, MaxTickRate)
	}
	if c.MaxFrame < 0 {
		return fmt.Errorf("max frame %v: want a positive time or NoClamp", c.MaxFrame)
	}
	return c.Strategy.check()
}
