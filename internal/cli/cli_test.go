package cli

import (
	"bytes"
	"encoding/json/v2"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/steplab/steplab/timing"
)

// TestMain puts the real program on the PATH of every test.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"steplab": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true})
}

func compare(t *testing.T, args ...string) (result comparison) {
	t.Helper()
	var messages bytes.Buffer
	command := exec.Command("steplab", append([]string{"compare", "--format", "json"}, args...)...)
	command.Stderr = &messages
	output, err := command.Output()
	if err == nil {
		err = json.Unmarshal(output, &result)
	}
	if err != nil {
		t.Fatalf("compare %v: %v\n%s", args, err, &messages)
	}
	return result
}

func TestFrameBasedSpeedFollowsTheFrameRate(t *testing.T) {
	lanes := compare(t, "--strategy", "frame").Lanes
	if len(lanes) != 3 || lanes[0].Speed != 1 || lanes[1].Speed != 0.5 || lanes[2].Speed != 0.166667 {
		t.Errorf("got %+v", lanes)
	}
}

func TestAccumulatorsSimulateTheSameThingAtAnyFrameRate(t *testing.T) {
	lanes := compare(t, "--strategy", "fixed,interpolated,extrapolated,smoothed", "--fps", "60,30,10,144,47").Lanes
	for _, l := range lanes {
		if l.Steps != 3600 || l.State != lanes[0].State || l.Speed != 1 || len(lanes) != 20 {
			t.Errorf("got %+v", l)
		}
	}
}

func TestTheClampStopsTheSpiral(t *testing.T) {
	args := []string{"--strategy", "fixed", "--fps", "60", "--step-cost", "25ms"}
	if l := compare(t, args...).Lanes[0]; l.MaxSteps != 15 || math.Abs(l.Speed-0.64) > 0.01 || l.Spirals {
		t.Errorf("clamped: %+v", l)
	}
	if l := compare(t, append(args, "--max-frame", "off")...).Lanes[0]; l.MaxSteps < 1000 || l.Dropped != 0 || !l.Spirals {
		t.Errorf("unclamped: %+v", l)
	}
}

func TestALogReplaysAsItRan(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log.csv")
	ran := compare(t, "--strategy", "variable,fixed", "--fps", "47", "--jitter", "5ms", "--hitch", "3s", "--log", log).Lanes
	replayed := compare(t, log, "--strategy", "variable,fixed", "--process", "fixed@47").Lanes
	for i, was := range ran {
		if is := replayed[i]; is.State != was.State || is.Frames != was.Frames || is.Dropped != was.Dropped || math.Abs(is.Judder-was.Judder) > 0.01 {
			t.Errorf("ran %+v\nreplayed %+v", was, is)
		}
	}
}

func TestRealCaptures(t *testing.T) {
	shared := os.Getenv("STEPLAB_SHARED")
	if shared == "" {
		t.Skip("STEPLAB_SHARED does not name a folder of real captures")
	}
	files, _ := filepath.Glob(filepath.Join(shared, "captures", "*.csv"))
	if len(files) == 0 {
		t.Fatal("no captures in " + shared)
	}
	for _, file := range files {
		judder := map[timing.Strategy]float64{}
		result := compare(t, file)
		for _, l := range result.Lanes {
			if judder[l.Strategy] = l.Judder; l.Frames != result.Source.Frames {
				t.Errorf("%s: %s ran %d of %d frames", file, l.Strategy, l.Frames, result.Source.Frames)
			}
		}
		if judder[timing.Smoothed] > 1.05*judder[timing.Interpolated] {
			t.Errorf("%s: judder %v", file, judder)
		}
		// The RMS of this capture's own MsAnimationError column.
		if strings.HasSuffix(file, "pm2x-case5.csv") && math.Abs(judder[timing.Variable]/5.535-1) > 0.03 {
			t.Errorf("%s: judder %v", file, judder)
		}
	}
}
