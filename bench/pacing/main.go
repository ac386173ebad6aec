//go:build linux

// Pacing measures the pacer beside other ways to wait for a frame. They take
// turns in short blocks, so all meet the same machine.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/steplab/steplab/timing"
)

// A contender makes a function that waits for the next frame, and one to stop.
type contender struct {
	name  string
	start func(period time.Duration) (wait, stop func())
}

// onDeadlines gives a relative sleep the benefit of absolute deadlines.
func onDeadlines(name string, sleep func(time.Duration)) contender {
	return contender{name, func(period time.Duration) (wait, stop func()) {
		deadline := time.Now()
		return func() {
			deadline = deadline.Add(period)
			if left := time.Until(deadline); left > 0 {
				sleep(left)
			} else if left < -period {
				deadline = time.Now()
			}
		}, func() {}
	}}
}

func contenders(s sdl3) []contender {
	var pacer timing.Pacer // one for the whole run, as in a game
	return []contender{
		{"timing.Pacer", func(period time.Duration) (wait, stop func()) {
			pacer.Rate = 1 / period.Seconds()
			return func() { pacer.Wait() }, func() {}
		}},
		onDeadlines("SDL_DelayPrecise", s.delayPrecise),
		onDeadlines("SDL_Delay", s.delay),
		onDeadlines("time.Sleep", time.Sleep),
		{"time.Ticker", func(period time.Duration) (wait, stop func()) {
			ticker := time.NewTicker(period)
			return func() { <-ticker.C }, ticker.Stop
		}},
	}
}

// A tally is one contender's results.
type tally struct {
	errors    []time.Duration
	cpu, wall time.Duration
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // cannot fail with these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (t *tally) block(c contender, period, length time.Duration) {
	wait, stop := c.start(period)
	defer stop()
	wait()
	wait()
	cpu, began := cpuTime(), time.Now()
	wait()
	last := time.Now()
	for range length / period {
		wait()
		now := time.Now()
		t.errors, last = append(t.errors, (now.Sub(last)-period).Abs()), now
	}
	t.cpu, t.wall = t.cpu+cpuTime()-cpu, t.wall+time.Since(began)
}

// figures returns the median and 95th-percentile error in µs, and CPU in percent.
func (t *tally) figures() [3]float64 {
	slices.Sort(t.errors)
	at := func(percent int) float64 { return t.errors[len(t.errors)*percent/100].Seconds() * 1e6 }
	return [3]float64{at(50), at(95), 100 * t.cpu.Seconds() / t.wall.Seconds()}
}

func race(all []contender, hz int, load string, rounds int) {
	tallies := make([]tally, len(all))
	for range rounds {
		for i, c := range all {
			tallies[i].block(c, time.Second/time.Duration(hz), 400*time.Millisecond)
		}
	}
	peer := tallies[1].figures()
	for i, c := range all {
		f := tallies[i].figures()
		fmt.Printf("%3d Hz %-4s %-16s p50 %8.2f us  p95 %8.1f us  CPU %4.1f%%", hz, load, c.name, f[0], f[1], f[2])
		if i == 0 {
			fmt.Printf("   of SDL_DelayPrecise's: %.2f, %.2f, %.2f", f[0]/peer[0], f[1]/peer[1], f[2]/peer[2])
		}
		fmt.Println()
	}
}

// drift runs the pacer alone, and compares the frames with the clock.
func drift(length time.Duration) {
	const hz = 60
	pacer := timing.Pacer{Rate: hz}
	pacer.Wait()
	began, frames, stalls := time.Now(), int(length.Seconds()*hz), 0
	for range frames {
		if pacer.Wait() > 2*time.Second/hz {
			stalls++
		}
	}
	fmt.Printf("drift after %d frames at %d Hz: %v; stalls of over a frame: %d\n", frames, hz, time.Since(began)-length, stalls)
}

func main() {
	library := flag.String("sdl3", "libSDL3.so.0", "the SDL3 library")
	rounds := flag.Int("rounds", 12, "blocks of 0.4 s for each contender and case")
	long := flag.Duration("drift", 0, "only measure drift, over this long")
	flag.Parse()
	runtime.LockOSThread()
	if *long > 0 {
		drift(*long)
		return
	}
	s, err := loadSDL3(*library)
	if err != nil {
		log.Fatal(err)
	}
	for _, load := range []string{"idle", "busy"} {
		if load == "busy" {
			spinner := exec.Command("sh", "-c", "while :; do :; done")
			spinner.Stderr, spinner.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
			if err := spinner.Start(); err != nil {
				log.Fatal(err)
			}
		}
		for _, hz := range []int{60, 144, 240} {
			race(contenders(s), hz, load, *rounds)
		}
	}
}
