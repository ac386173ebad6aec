package capture_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/steplab/steplab/timing/capture"
)

// FuzzRead checks the promises that callers rely on, whatever the input.
func FuzzRead(f *testing.F) {
	for _, s := range slices.Concat(tables, oddities) {
		f.Add(s.text, "")
	}
	for _, bad := range badFiles {
		f.Add(bad.text, "")
	}
	f.Add(desktop, "game")
	f.Add("lane,dt_ms\nfixed@60,16\nlive,4\n", "live")

	f.Fuzz(func(t *testing.T, text, process string) {
		harmless := func(s string) {
			if len(s) > 32<<10 || !utf8.ValidString(s) || strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsGraphic(r) }) {
				t.Fatalf("not fit for a terminal: %q", s)
			}
		}
		c, err := capture.Read(strings.NewReader(text), "a\n.csv", process)
		if err != nil {
			harmless(err.Error())
			return
		}
		for _, s := range append(c.Others, c.Stream) {
			harmless(s.String())
		}
		for _, notice := range c.Notices {
			harmless(notice)
		}

		var total time.Duration
		displayed := 0
		for _, f := range c.Frames {
			if f.Time < 0 || f.Time > capture.MaxFrameTime || f.Shown < 0 || f.Shown > capture.MaxFrameTime {
				t.Fatalf("frame out of range: %v", f)
			}
			if total += f.Time; f.Shown > 0 {
				displayed++
			}
		}
		if total <= 0 || total > capture.MaxDuration || c.Stream.Frames != len(c.Frames) || c.HasDisplay != (displayed >= 2) {
			t.Fatalf("inconsistent: %+v", c)
		}
		if c.Stream.ID != "" {
			if again := mustRead(t, text, c.Stream.ID); !slices.Equal(again.Frames, c.Frames) {
				t.Fatalf("id %q picked %v, not %v", c.Stream.ID, again.Stream, c.Stream)
			}
		}
	})
}
