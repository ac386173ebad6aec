package cli

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/timing"
)

// Each type of flag value checks itself, and its error says what it accepts.
type (
	tickRate int
	hertz    float64
	seed     uint64
	span     time.Duration // something added to a frame
	length   time.Duration // of a run, or a time within one
	clamp    time.Duration
	size     image.Point
	strategy timing.Strategy
)

func refuse(text []byte, want string) error { return fmt.Errorf("want %s, not %q", want, text) }

// within stores a parsed value if it lies from low to high.
func within[T number, Flag number](flag *Flag, parse func(string) (T, error), text []byte, low, high T, want string) error {
	value, err := parse(strings.TrimSpace(string(text)))
	if inRange := value >= low && value <= high; err != nil || !inRange {
		return refuse(text, want)
	}
	*flag = Flag(value)
	return nil
}

func (r *tickRate) UnmarshalText(text []byte) error {
	return within(r, strconv.Atoi, text, 1, 1000, "a whole number from 1 to 1000")
}

func (h *hertz) UnmarshalText(text []byte) error {
	parse := func(s string) (float64, error) { return strconv.ParseFloat(s, 64) }
	return within(h, parse, text, 0.1, 10_000, "a rate from 0.1 to 10000, such as 60 or 59.94")
}

func (s *seed) UnmarshalText(text []byte) error {
	parse := func(s string) (uint64, error) { return strconv.ParseUint(s, 10, 64) }
	return within(s, parse, text, 0, 1<<63-1, "a whole number, 0 or more")
}

func (s *span) UnmarshalText(text []byte) error {
	return within(s, time.ParseDuration, text, 0, 10*time.Second, "a time from 0ms to 10s, such as 2.5ms")
}

func (l *length) UnmarshalText(text []byte) error {
	return within(l, time.ParseDuration, text, time.Millisecond, 365*24*time.Hour, "a time from 1ms to 8760h, such as 5s")
}

func (c *clamp) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), "off") {
		*c = clamp(timing.NoClamp)
		return nil
	}
	return within(c, time.ParseDuration, text, time.Millisecond, 10*time.Second, "off, or a time from 1ms to 10s, such as 250ms")
}

func (s *size) UnmarshalText(text []byte) error {
	const want = "a size from 320x200 to 3840x2160"
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	if within(&s.X, strconv.Atoi, []byte(width), 320, 3840, want) != nil || within(&s.Y, strconv.Atoi, []byte(height), 200, 2160, want) != nil {
		return refuse(text, want)
	}
	return nil
}

func (s *strategy) UnmarshalText(text []byte) error {
	name := timing.Strategy(strings.ToLower(strings.TrimSpace(string(text))))
	if !slices.Contains(timing.Strategies(), name) {
		return refuse(text, "one of "+strategyNames())
	}
	*s = strategy(name)
	return nil
}

// Lists have commas between their items.
type (
	strategyList []strategy
	rateList     []hertz
)

func (l *strategyList) UnmarshalText(text []byte) error {
	if string(text) == "all" {
		text = []byte(strategyNames())
	}
	return addItems((*[]strategy)(l), text, (*strategy).UnmarshalText)
}

func (l *rateList) UnmarshalText(text []byte) error {
	return addItems((*[]hertz)(l), text, (*hertz).UnmarshalText)
}

// addItems leaves out repeats, which would be lanes of the same name.
func addItems[T comparable](list *[]T, text []byte, parse func(*T, []byte) error) error {
	for word := range bytes.SplitSeq(text, []byte(",")) {
		var item T
		if err := parse(&item, word); err != nil {
			return err
		}
		if !slices.Contains(*list, item) {
			*list = append(*list, item)
		}
	}
	return nil
}

func strategyNames() string {
	var names []string
	for _, s := range timing.Strategies() {
		names = append(names, string(s))
	}
	return strings.Join(names, ", ")
}
