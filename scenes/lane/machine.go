package lane

import (
	"math"
	"math/bits"
	"time"
)

// HitchLength is longer than the default clamp, so a hitch shows what that costs.
const HitchLength = 400 * time.Millisecond

// A Machine is what happens to frames. Lanes that share one meet the same
// disturbances, because each depends only on the seed and the time.
type Machine struct {
	Delay    time.Duration   // added to every frame
	StepCost time.Duration   // added for every step
	Jitter   time.Duration   // a frame is up to this much longer or shorter
	Noise    time.Duration   // a reading of the clock is up to this far off
	Refresh  float64         // frames end on this display's refreshes; 0 for none
	Hitches  []time.Duration // when they strike, in order
	Seed     uint64
}

// JitterAt returns the jitter of the frame that starts at a given time.
func (m *Machine) JitterAt(start time.Duration) time.Duration {
	return scatter(m.Seed<<1, start, m.Jitter)
}

// clockAt returns what the machine's clock reads at a given time.
func (m *Machine) clockAt(t time.Duration) time.Duration {
	return t + scatter(m.Seed<<1|1, t, m.Noise)
}

// HitchesBefore counts the hitches that strike before end, after the first few
// that a lane has already met.
func (m *Machine) HitchesBefore(end time.Duration, met int) int {
	n := met
	for n < len(m.Hitches) && m.Hitches[n] < end {
		n++
	}
	return n - met
}

// scatter hashes a seed and a time into a value spread evenly over ±limit.
func scatter(seed uint64, at, limit time.Duration) time.Duration {
	if limit == 0 {
		return 0
	}
	// Times a few nanoseconds of rounding apart get the same value. The
	// constants are those of the SplitMix64 generator.
	x := uint64((at+7*time.Microsecond)/(100*time.Microsecond))*0x9e3779b97f4a7c15 + bits.RotateLeft64(seed*0xd1342543de82ef95, 32)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	offset, _ := bits.Mul64(x^x>>31, uint64(2*limit+1))
	return time.Duration(offset) - limit
}

// A rate is a frequency in millihertz, which makes 59.94 Hz a whole number.
type rate uint64

// rateUnit is nanoseconds times millihertz in one period.
const rateUnit = 1000 * uint64(time.Second)

func rateOf(hz float64) rate { return rate(math.Round(hz * 1000)) }

// beatFrom returns the first beat at or after t. A beat that t has missed only
// by rounding still counts.
func (r rate) beatFrom(t time.Duration) time.Duration {
	const rounding = 10
	beat := mulDiv(uint64(max(t-rounding, 0)), uint64(r), rateUnit, 0) + 1
	return time.Duration(mulDiv(beat, rateUnit, uint64(r), uint64(r)-1))
}

// mulDiv is (a*b + bias) / c, worked in 128 bits.
func mulDiv(a, b, c, bias uint64) uint64 {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, bias, 0)
	quotient, _ := bits.Div64(high+carry, low, c)
	return quotient
}

// A metronome gives out periods in whole nanoseconds. The first n always add up
// to n exact periods, rounded up, so a 60 fps lane banks one 60 Hz tick in each.
type metronome struct {
	rate     rate
	whole    time.Duration
	fraction uint64 // of a nanosecond in each period, out of rate
	owed     uint64
}

func newMetronome(hz float64) metronome {
	r := rateOf(hz)
	return metronome{r, time.Duration(rateUnit / uint64(r)), rateUnit % uint64(r), uint64(r) - 1}
}

func (m *metronome) period() time.Duration {
	if m.owed+m.fraction >= uint64(m.rate) {
		return m.whole + 1
	}
	return m.whole
}

func (m *metronome) advance() {
	if m.owed += m.fraction; m.owed >= uint64(m.rate) {
		m.owed -= uint64(m.rate)
	}
}
