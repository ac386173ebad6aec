package ui_test

import (
	"slices"
	"testing"

	"github.com/steplab/steplab/scenes/ui"
)

// A recorder keeps the text and the rectangles drawn on it.
type recorder struct {
	ui.Blank
	lines []string
	fills []ui.Rect
}

func (r *recorder) Text(_, _ float64, _ ui.Style, _ ui.Color, s string) { r.lines = append(r.lines, s) }
func (r *recorder) Fill(area ui.Rect, _ float64, _ ui.Color)            { r.fills = append(r.fills, area) }

func begin() (*ui.UI, *recorder) {
	u, r := &ui.UI{}, &recorder{}
	u.Begin(r, ui.Event{})
	return u, r
}

func TestFormat(t *testing.T) {
	u, _ := begin()
	got := []string{u.Format("{0}% of {2}, {} or {}", 99.6, 1.0/3, 59.94, 60), u.Format("{1}", -0.01), u.Time(99.96), u.Time(1500), u.Join("a", "b")}
	if want := []string{"100% of 0.33, 59.94 or 60", "0.0", "100 ms", "1.5 s", "ab"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParagraphWrapsAtSpacesAndWithinLongWords(t *testing.T) {
	u, r := begin()
	u.Paragraph(ui.Rect{W: ui.Code.Width("12345") + 1, H: 999}, ui.Code, ui.Ink, "ab cd efghijk l")
	if want := []string{"ab cd", "efghi", "jk l"}; !slices.Equal(r.lines, want) {
		t.Errorf("got %q, want %q", r.lines, want)
	}
}

func TestNudgeMovesBetweenStopsFromAnyValue(t *testing.T) {
	stops := ui.Stops[int]{0}.Then(20, 10)
	for _, c := range [][3]int{{10, 1, 20}, {10, -1, 0}, {15, 1, 20}, {15, -1, 10}, {15, 0, 15}, {20, 5, 20}, {0, -1, 0}, {99, 1, 99}, {99, -1, 20}} {
		if got := stops.Nudge(c[0], c[1]); got != c[2] {
			t.Errorf("%d nudged by %d is %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestThinBarsMergeWithoutLosingASpike(t *testing.T) {
	u, r := begin()
	bars := ui.Bars{W: 100, H: 100, End: 10_000, Top: 100}
	for x := range 10_000 {
		height := 10.0
		if x == 5003 {
			height = 90
		}
		bars.Add(u, float64(x), float64(x+1), height)
	}
	bars.Flush(u)
	if len(r.fills) > 100 || !slices.ContainsFunc(r.fills, func(bar ui.Rect) bool { return bar.H == 90 && bar.W >= 1 }) {
		t.Errorf("drew %v", r.fills)
	}
}
