package capture_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// realFile returns a file from the captures folder of $STEPLAB_SHARED, which
// holds other people's recordings and so is not part of the project.
func realFile(t *testing.T, name string) string {
	t.Helper()
	shared := os.Getenv("STEPLAB_SHARED")
	if shared == "" {
		t.Skip("STEPLAB_SHARED is not set")
	}
	text, err := os.ReadFile(filepath.Join(shared, "captures", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

func TestRealCaptures(t *testing.T) {
	for _, row := range slices.Collect(strings.Lines(realFile(t, "expected.tsv")))[1:] {
		cells := strings.Split(row, "\t") // file, format, application, frames, mean_ms, max_ms
		t.Run(cells[0], func(t *testing.T) {
			c := mustRead(t, realFile(t, cells[0]), "")
			var total, worst time.Duration
			for _, f := range c.Frames {
				total, worst = total+f.Time, max(worst, f.Time)
			}
			got := fmt.Sprintf("%s %d %.4f %.4f", c.Stream.Application, len(c.Frames), ms(total)/float64(len(c.Frames)), ms(worst))
			if want := strings.Join(cells[2:6], " "); got != want || !strings.HasPrefix(cells[1], c.Format) {
				t.Errorf("got %s: %s, want %s: %s", c.Format, got, cells[1], want)
			}
			if sampled := strings.Contains(cells[1], "sampled"); sampled != (len(c.Notices) > 0) {
				t.Errorf("got notices %q", c.Notices)
			}
		})
	}
}

func TestJudderAgreesWithPresentMon(t *testing.T) {
	const want = 5.535 // RMS of the file's own MsAnimationError
	var sinceShown time.Duration
	var misses []float64
	for _, f := range mustRead(t, realFile(t, "pm2x-case5.csv"), "").Frames {
		if sinceShown += f.Time; f.Shown > 0 {
			misses = append(misses, ms(sinceShown-f.Shown))
			sinceShown = 0
		}
	}
	var squares float64
	for _, miss := range misses[1:] {
		squares += miss * miss
	}
	got := math.Sqrt(squares / float64(len(misses)-1))
	t.Logf("judder is %.3f ms", got)
	if math.Abs(got/want-1) > 0.03 {
		t.Errorf("want within 3%% of %v ms", want)
	}
}
