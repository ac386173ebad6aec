package timing

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

// A fakeMachine has a clock that takes a while to read and a sleep that overruns.
type fakeMachine struct {
	now, asleep time.Duration
	oversleep   func() time.Duration
}

const readingCost = 500 * time.Nanosecond

func newFakePacer(rate float64, vsync bool) (*Pacer, *fakeMachine) {
	random := rand.New(rand.NewPCG(1, 2))
	m := &fakeMachine{oversleep: func() time.Duration { return time.Duration(40+random.IntN(30)) * time.Microsecond }}
	p := &Pacer{Rate: rate, VSync: vsync}
	p.Clock = NewClock(func() uint64 { m.now += readingCost; return uint64(m.now) }, 1e9)
	p.waiter.sleep = func(d time.Duration) {
		d += m.oversleep()
		m.now, m.asleep = m.now+d, m.asleep+d
	}
	return p, m
}

func near(got, want time.Duration) bool { return (got - want).Abs() <= 4*readingCost }

func TestPacerDoesNotDriftInTenMinutes(t *testing.T) {
	p, m := newFakePacer(59.94, false)
	if first := p.Wait(); first != 0 || m.asleep != 0 {
		t.Fatalf("the first frame took %v and slept %v", first, m.asleep)
	}
	var total time.Duration
	for frame := range 35964 {
		dt := p.Wait()
		if total += dt; !near(dt, time.Second*100/5994) {
			t.Fatalf("frame %d took %v", frame, dt)
		}
	}
	if !near(total, 10*time.Minute) || m.asleep < total*99/100 {
		t.Errorf("ten minutes took %v, with %v asleep", total, m.asleep)
	}
}

func TestPacerMakesUpALateFrameButNeverBursts(t *testing.T) {
	const period = 10 * time.Millisecond
	for work, next := range map[time.Duration]time.Duration{13 * time.Millisecond: 7 * time.Millisecond, 5 * time.Second: period} {
		p, m := newFakePacer(100, false)
		p.Wait()
		m.now += work
		if a, b, c := p.Wait(), p.Wait(), p.Wait(); !near(a, work) || !near(b, next) || !near(c, period) {
			t.Errorf("after %v of work, frames took %v, %v and %v", work, a, b, c)
		}
	}
}

func TestPacerLearnsACoarseSleep(t *testing.T) {
	p, m := newFakePacer(60, false)
	m.oversleep = func() time.Duration { return 900 * time.Microsecond }
	for range 100 {
		p.Wait()
	}
	for range 100 {
		if dt := p.Wait(); !near(dt, time.Second/60) {
			t.Fatalf("a frame took %v", dt)
		}
	}
}

func TestPacerStepsInWhenVSyncDoesNotWait(t *testing.T) {
	for rate, period := range map[float64]time.Duration{144: time.Second / 144, 0: time.Second / 60, math.NaN(): time.Second / 60} {
		p, m := newFakePacer(rate, true)
		for range vsyncStrikes*vsyncTrial + 1 {
			p.Wait()
		}
		for range 100 {
			if dt := p.Wait(); !near(dt, period) {
				t.Fatalf("at %v Hz a frame took %v", rate, dt)
			}
		}
		if m.asleep < m.now*95/100 {
			t.Errorf("at %v Hz it slept %v of %v", rate, m.asleep, m.now)
		}
	}
}

func TestPacerLeavesVSyncAloneOnlyIfItKeepsTime(t *testing.T) {
	for _, c := range []struct {
		reported, actual float64
		works            bool
	}{{60, 60, true}, {59, 59.94, true}, {29, 29.97, true}, {144, 72, true}, {60, 62.5, false}} {
		p, m := newFakePacer(c.reported, true)
		for frame := range 300 {
			if p.Wait(); frame > 2 { // the driver queues the first few
				m.now += time.Duration(float64(time.Second) / c.actual)
			}
		}
		if p.Pacing() == c.works || (m.asleep == 0) != c.works {
			t.Errorf("%+v: it slept %v", c, m.asleep)
		}
	}
}

func TestPacerFollowsANewRate(t *testing.T) {
	p, _ := newFakePacer(60, false)
	for range 10 {
		p.Wait()
	}
	p.Rate = 144
	if dt := p.Wait(); !near(dt, time.Second/144) {
		t.Errorf("the first frame at 144 Hz took %v", dt)
	}
}

func TestPacerStartsAfreshOnANewClock(t *testing.T) {
	p, _ := newFakePacer(60, false)
	for range 600 {
		p.Wait()
	}
	other, m := newFakePacer(60, false)
	p.Clock, p.waiter = other.Clock, other.waiter
	p.Wait()
	if p.Wait(); !near(m.now-readingCost, time.Second/60+2*readingCost) {
		t.Errorf("two frames took until %v", m.now)
	}
}

func TestRealPacerNeverReturnsEarly(t *testing.T) {
	var p Pacer
	for _, wait := range []time.Duration{0, 30 * time.Microsecond, time.Millisecond, 12 * time.Millisecond} {
		deadline := p.Clock.Now() + wait
		if p.WaitUntil(deadline); p.Clock.Now() < deadline {
			t.Errorf("a wait of %v ended early", wait)
		}
	}
}
