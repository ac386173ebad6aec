package capture_test

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/timing/capture"
)

var desktop = backHeader +
	strings.Repeat("dwm.exe,1,0xA,0,16,16\n", 5) +
	"Launcher.exe,2,0xB,0,16,16\n" +
	strings.Repeat("Game.exe,3,0x00C,0,16,16\nGame.exe,4,0xC,0,16,16\n", 3) +
	strings.Repeat("Game.exe,3,0xD,0,16,16\n", 2)

func TestPicksAStream(t *testing.T) {
	for process, want := range map[string]string{
		"":             "3:0xc", // not the compositor, and the first of a tie
		"GAME":         "3:0xc",
		"launcher.EXE": "2",
		"dwm":          "1",
		"3":            "3:0xc",
		"4":            "4",
		"4:0xC":        "4",
		"3:0x000D":     "3:0xd",
	} {
		if got := mustRead(t, desktop, process).Stream.ID; got != want {
			t.Errorf("process %q picked %s, want %s", process, got, want)
		}
	}
}

func TestPicksTheCompositorIfAlone(t *testing.T) {
	if c := mustRead(t, backHeader+"dwm.exe,1,0xA,0,16,16\n", ""); c.Stream.Application != "dwm.exe" {
		t.Errorf("picked %v", c.Stream)
	}
}

func TestEachIDPicksItsStream(t *testing.T) {
	long := strings.Repeat("x", 500)
	lanes := "lane,dt_ms\nfixed@60,16\nfixed@60,16\nfixed@60,16\nfixed,16\n\x1b[2J,16\n" + long + "1" + long + ",16\n" + long + "2" + long + ",16\n"
	for _, text := range []string{desktop, lanes} {
		others := mustRead(t, text, "").Others
		if len(others) != 4 {
			t.Fatalf("others are %v", others)
		}
		for i, want := range others {
			if got := mustRead(t, text, want.ID).Stream; got != want {
				t.Errorf("id %q picked %v, want %v", want.ID, got, want)
			}
			if i > 0 && want.Frames > others[i-1].Frames {
				t.Errorf("others are out of order: %v", others)
			}
		}
	}
}

func TestNoMatchListsTheStreams(t *testing.T) {
	_, err := capture.Read(strings.NewReader(desktop), "test.csv", "other")
	wantError(t, err, `"other"; the file holds dwm.exe (id 1, 5 frames), Game.exe (id 3:0xc, 3 frames)`)
}

func TestNamesAreHarmless(t *testing.T) {
	c := mustRead(t, backHeader+"\"=cmd\x1b[2J\u202e\n\x9b\",7,0x1,0,16,16\n", "")
	if want := `=cmd\x1b[2J\u202e\n` + "\ufffd"; c.Stream.Application != want {
		t.Errorf("got %q, want %q", c.Stream.Application, want)
	}
}
