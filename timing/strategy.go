package timing

import (
	"fmt"
	"slices"
	"time"
)

// A Strategy is a way to turn frame times into simulation steps. Its value is
// its name, such as "fixed".
type Strategy string

// strategies lists every strategy, from the most naive to the best.
var strategies = []rule{
	perFrame,
	variable,
	semiFixed,
	fixed,
	interpolated,
	extrapolated,
	smoothed,
}

// A rule is everything known about one strategy. Each has a file of its own.
type rule struct {
	name       Strategy
	summary    string
	pseudocode string
	banks      bool
	advance    func(l *Loop, dt time.Duration) Frame // dt is never negative
}

// Strategies returns every strategy, from the most naive to the best.
func Strategies() []Strategy {
	names := make([]Strategy, len(strategies))
	for i, r := range strategies {
		names[i] = r.name
	}
	return names
}

// Summary says in one sentence how a game behaves under the strategy.
func (s Strategy) Summary() string { return s.rule().summary }

// Pseudocode is one frame of the strategy in a few lines, for teaching.
func (s Strategy) Pseudocode() string { return s.rule().pseudocode }

// Accumulates reports whether the strategy banks time and spends it in whole
// ticks, which is what makes a game the same on every machine.
func (s Strategy) Accumulates() bool { return s.rule().banks }

// UnmarshalText reads a strategy's name, from a flag or a settings file.
func (s *Strategy) UnmarshalText(text []byte) error {
	if err := Strategy(text).check(); err != nil {
		return err
	}
	*s = Strategy(text)
	return nil
}

func (s Strategy) check() error {
	if s.rule().advance == nil {
		return fmt.Errorf("unknown strategy %q: want one of %v", string(s), Strategies())
	}
	return nil
}

// rule returns the zero rule for an unknown name.
func (s Strategy) rule() rule {
	if i := slices.IndexFunc(strategies, func(r rule) bool { return r.name == s }); i >= 0 {
		return strategies[i]
	}
	return rule{}
}
