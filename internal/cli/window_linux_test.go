package cli

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A desk is a virtual screen with the real program on it.
type desk struct {
	t       *testing.T
	env     []string
	folder  string
	program *exec.Cmd
	window  string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "openbox"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool + " is missing; make test installs it")
		}
	}
	d := &desk{t: t, folder: t.TempDir()}
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset")
	out, err := server.StdoutPipe()
	d.must(err)
	d.background(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software")

	ready := filepath.Join(d.folder, "ready")
	d.background(d.command("openbox", "--startup", "touch "+ready))
	d.await("the window manager", func() bool { return exists(ready) })
	return d
}

func exists(pattern string) bool {
	found, _ := filepath.Glob(pattern)
	return len(found) > 0
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("gave up waiting for " + what)
		}
	}
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env, command.Dir = d.env, d.folder
	return command
}

func (d *desk) background(command *exec.Cmd) {
	d.must(command.Start())
	d.t.Cleanup(func() { _ = command.Process.Signal(syscall.SIGTERM); _ = command.Wait() })
}

// start runs the program with a log, and waits for its window to have the keyboard.
func (d *desk) start(args ...string) {
	d.program = d.command("steplab", append([]string{"--log", "log.csv", "--duration", "60s"}, args...)...)
	d.program.Stderr = os.Stderr
	d.background(d.program)
	d.await("the window", func() bool {
		found, _ := d.command("xdotool", "getwindowfocus", "getwindowname", "getwindowfocus").Output()
		var named bool
		d.window, named = strings.CutPrefix(strings.TrimSpace(string(found)), "Steplab\n")
		return named && d.window != ""
	})
}

// do runs xdotool commands, in which WINDOW stands for the program's.
func (d *desk) do(script string) {
	d.t.Helper()
	d.must(d.command("xdotool", strings.Fields(strings.ReplaceAll(script, "WINDOW", d.window))...).Run())
}

// log waits for the program to end, and returns one column of its log.
func (d *desk) log(column string) (values []float64) {
	d.t.Helper()
	if d.program.ProcessState == nil {
		d.must(d.program.Wait())
	}
	text, err := os.ReadFile(filepath.Join(d.folder, "log.csv"))
	d.must(err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	d.must(err)
	if len(rows) < 2 || text[len(text)-1] != '\n' {
		d.t.Fatalf("the log is empty or cut short:\n%s", text)
	}
	for _, row := range rows[1:] {
		value, err := strconv.ParseFloat(row[slices.Index(rows[0], column)], 64)
		d.must(err)
		values = append(values, value)
	}
	return values
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestDraggingTheSliderLengthensRealFrames(t *testing.T) {
	d := newDesk(t)
	d.start("--scene", "live")
	d.do("sleep 1 mousemove --window WINDOW 1024 297 mousedown 1 mousemove --window WINDOW 1100 300 " +
		"mousemove --window WINDOW 1198 305 mouseup 1 sleep 1.5 key Escape")
	frames := d.log("dt_ms")
	// The pacer holds the first frames at 60 a second, though Xvfb has no vsync.
	if before, after := median(frames[:15]), median(frames[len(frames)-5:]); before < 16 || before > 50 || after < 100 {
		t.Errorf("frames took %v ms before the drag and %v ms after", before, after)
	}
}

func TestLiveDelayIsRealAndTheLogSurvivesSIGTERM(t *testing.T) {
	d := newDesk(t)
	d.start("--scene", "live", "--delay", "100ms")
	d.do("sleep 1.5")
	d.must(d.program.Process.Signal(syscall.SIGTERM))
	if frames := d.log("dt_ms"); slices.Min(frames) < 100 || median(frames) > 120 {
		t.Errorf("frames took %v ms", frames)
	}
}

func TestALiveSpiralStillAnswersKeys(t *testing.T) {
	d := newDesk(t)
	// Its first frame would burn CPU for five minutes.
	d.start("--scene", "live", "--step-cost", "10s", "--delay", "500ms", "--max-frame", "off", "--duration", "1h")
	d.do("sleep 1 key F12")
	d.await("the screenshot", func() bool { return exists(filepath.Join(d.folder, "steplab-*.png")) })
	d.do("key Escape")
	d.await("the log, which appears on quitting", func() bool { return exists(filepath.Join(d.folder, "log.csv")) })
	d.must(d.program.Wait())
}

func TestAShortRunStillWaitsForItsCapture(t *testing.T) {
	d := newDesk(t)
	const slowly = "(sleep 1; echo 16.7; echo %s) | steplab - --duration 300ms --log log.csv"
	if output, err := d.command("sh", "-c", fmt.Sprintf(slowly, "NaN")).CombinedOutput(); err == nil || !strings.Contains(string(output), "line 2") {
		t.Errorf("a bad capture gave %v: %s", err, output)
	}
	d.program = d.command("sh", "-c", fmt.Sprintf(slowly, "16.6"))
	d.must(d.program.Run())
	if frames := d.log("dt_ms"); frames[0] != 16.7 {
		t.Errorf("it played %v", frames)
	}
}

func TestAMinimisedWindowSleepsAndWakesWithNoBurst(t *testing.T) {
	d := newDesk(t)
	d.start("--scene", "live", "--max-frame", "off")
	began := time.Now()
	d.do("sleep 0.5 windowminimize --sync WINDOW")
	d.do("sleep 2 windowactivate --sync WINDOW")
	d.do("sleep 1 key Escape")
	times, steps := d.log("time_ms"), d.log("steps")
	if ran, took := times[len(times)-1]/1000, time.Since(began).Seconds(); ran > took-1 || slices.Max(steps) > 60 {
		t.Errorf("it ran for %v of %v s, with up to %v steps in a frame", ran, took, slices.Max(steps))
	}
}
