package capture_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/timing/capture"
)

const hourAt240 = 240 * 60 * 60

// presentMonFile makes up a capture with the default columns of PresentMon 2.x.
func presentMonFile(frames int) []byte {
	file := make([]byte, 0, 1024+280*frames)
	file = append(file, "\ufeffApplication,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,"+
		"PresentMode,TimeInMs,MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,"+
		"MsRenderPresentLatency,MsUntilDisplayed,CPUStartTimeInMs,MsBetweenAppStart,MsCPUBusy,MsCPUWait,MsGPULatency,"+
		"MsGPUTime,MsGPUBusy,MsGPUWait,MsAnimationError,AnimationTime,MsFlipDelay,MsAllInputToPhotonLatency,MsClickToPhotonLatency\r\n"...)
	random := rand.New(rand.NewPCG(1, 2))
	now := 0.0
	for range frames {
		dt := 1000.0/240 + random.Float64() - 0.5
		now += dt
		file = fmt.Appendf(file, "game.exe,4120,0x1C0FFEE0000,DXGI,0,512,1,Hardware: Independent Flip,%.4[1]f,NA,%.14[2]f,%.14[2]f,"+
			"0.12500000000000,1.25000000000000,3.5000,%.4[1]f,%.4[2]f,3.2500,0.1250,0.5000,3.7500,3.5000,0.2500,0.0100,%.4[1]f,NA,NA,NA\r\n", now, dt)
	}
	return file
}

// BenchmarkRead reads an hour at 240 fps. Its x-csv is the time that takes over
// the time of a bare encoding/csv pass, and should be at most 1.3. Its B/op,
// mostly garbage from encoding/csv, is not the memory in use.
func BenchmarkRead(b *testing.B) { benchmarkRead(b, hourAt240) }

// BenchmarkReadTenth should take a tenth as long as BenchmarkRead.
func BenchmarkReadTenth(b *testing.B) { benchmarkRead(b, hourAt240/10) }

func benchmarkRead(b *testing.B, frames int) {
	file := presentMonFile(frames)
	b.SetBytes(int64(len(file)))
	var ours, bare []time.Duration
	for b.Loop() {
		start := time.Now()
		c, err := capture.Read(bytes.NewReader(file), "hour.csv", "")
		if err != nil || len(c.Frames) != frames {
			b.Fatalf("did not read %d frames: %v", frames, err)
		}
		ours = append(ours, time.Since(start))

		b.StopTimer()
		start = time.Now()
		rows := csv.NewReader(bytes.NewReader(file))
		rows.ReuseRecord = true
		for err == nil {
			_, err = rows.Read()
		}
		bare = append(bare, time.Since(start))
		if !errors.Is(err, io.EOF) {
			b.Fatal(err)
		}
		b.StartTimer()
	}
	// The fastest pass of each is the one that other programs disturbed least.
	b.ReportMetric(float64(slices.Min(ours))/float64(slices.Min(bare)), "x-csv")
}
