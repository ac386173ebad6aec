package timing_test

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/timing"
)

func TestCountsBecomeTimeWithoutOverflow(t *testing.T) {
	const tenYears = 10 * 365 * 24 * 3600
	for _, c := range []struct {
		origin, counts, frequency uint64
		want                      time.Duration
	}{
		{0, 20e9, 1e9, 20 * time.Second},
		{5, tenYears * 10e6, 10e6, tenYears * time.Second},
		{5, tenYears * 24e6, 24e6, tenYears * time.Second},
		{math.MaxUint64 - 1000, 3e6, 1e6, 3 * time.Second}, // wraps around
	} {
		count := c.origin
		clock := timing.NewClock(func() uint64 { return count }, c.frequency)
		if count += c.counts; clock.Now() != c.want {
			t.Errorf("%+v: got %v", c, clock.Now())
		}
	}
}

func TestLoadingIsNotTheFirstFrame(t *testing.T) {
	count := uint64(0)
	clock := timing.NewClock(func() uint64 { return count }, 1000)
	count = 3000
	if first := clock.Lap(); first != 0 {
		t.Errorf("the first lap was %v", first)
	}
	if count += 16; clock.Lap() != 16*ms {
		t.Error("the second lap was not 16 ms")
	}
}

func TestClockStandsStillWhileItsCounterIsBehind(t *testing.T) {
	count := uint64(100)
	clock := timing.NewClock(func() uint64 { return count }, 1000)
	clock.Lap()
	for _, step := range []struct {
		count uint64
		lap   time.Duration
	}{{110, 10 * ms}, {105, 0}, {50, 0}, {112, 2 * ms}} {
		count = step.count
		if lap := clock.Lap(); lap != step.lap {
			t.Errorf("at count %d the lap was %v, want %v", count, lap, step.lap)
		}
	}
}

func TestClockWithNoCounterUsesTheSystems(t *testing.T) {
	clock := timing.NewClock(nil, 0)
	clock.Lap()
	if time.Sleep(2 * ms); clock.Lap() < ms {
		t.Error("the clock did not move")
	}
}
