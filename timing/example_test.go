package timing_test

import (
	"fmt"
	"time"

	"github.com/steplab/steplab/timing"
)

// A whole game loop. It runs in real time, and ends after 30 ticks.
func Example() {
	var pacer timing.Pacer
	var loop timing.Loop
	var x timing.Blend[float64]
	draw := func(float64) {}

	for ticks := 0; ticks < 30; {
		frame := loop.Advance(pacer.Wait())
		for range min(frame.Steps, 30-ticks) {
			x.Move(x.Current + 120*frame.Step.Seconds())
			ticks++
		}
		draw(x.At(frame.Alpha))
	}
	fmt.Printf("x = %.0f on any machine\n", x.Current)
	// Output: x = 60 on any machine
}

func ExampleLoop_Configure() {
	var loop timing.Loop
	if err := loop.Configure(timing.Config{Strategy: timing.Interpolated, TickRate: 50}); err != nil {
		fmt.Println(err)
	}
	for _, dt := range []time.Duration{15 * time.Millisecond, 35 * time.Millisecond, 2 * time.Second} {
		fmt.Printf("%+v\n", loop.Advance(dt))
	}
	// Output:
	// {Steps:0 Step:20ms Alpha:0.75 Dropped:0s}
	// {Steps:2 Step:20ms Alpha:0.5 Dropped:0s}
	// {Steps:13 Step:20ms Alpha:0 Dropped:1.75s}
}

func ExampleNewClock() {
	count := uint64(0) // SDL_GetPerformanceCounter, say, at 24 MHz
	clock := timing.NewClock(func() uint64 { return count }, 24_000_000)
	fmt.Println(clock.Lap())
	count += 400_000
	fmt.Println(clock.Lap())
	// Output:
	// 0s
	// 16.666666ms
}

func ExampleLatch() {
	var jump timing.Latch
	jump.Press() // in a frame that runs no step
	for step := range 2 {
		fmt.Println("step", step, "jumps:", jump.Take())
	}
	// Output:
	// step 0 jumps: true
	// step 1 jumps: false
}

func ExampleStats() {
	var stats timing.Stats
	for _, dt := range []time.Duration{16, 17, 16, 90, 16} {
		stats.Add(dt * time.Millisecond)
	}
	summary := stats.Summary()
	fmt.Println("mean", summary.Mean, "worst", summary.Max, "hitches", summary.Hitches)
	// Output: mean 31ms worst 90ms hitches 1
}
