package capture_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/steplab/steplab/timing/capture"
)

const (
	backHeader    = "Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsBetweenDisplayChange\n"
	forwardHeader = "Application,ProcessID,SwapChainAddress,FrameType,FrameTime,DisplayedTime\n"
	mangoHeader   = "os,cpu,gpu\nLinux,Some CPU,Some GPU\nfps,frametime,cpu_load,elapsed\n"
)

// A sample is a readable file and what it holds. Times and shown are in ms.
type sample struct {
	name, text, format string
	times, shown       []float64
	notice             string
}

// tables are the samples with several columns, as their tools write them.
var tables = []sample{
	{
		name: "looking back", format: "PresentMon",
		text:  backHeader + "a.exe,7,0x1F,0,16.125,16.500\na.exe,7,0x1F,1,8.250,4.000\na.exe,7,0x1F,0,9.000,NA\na.exe,7,0x1F,0,1250.500,33.250\n",
		times: []float64{16.125, 8.25, 9, 1250.5}, shown: []float64{16.5, 0, 0, 33.25},
	},
	{
		name: "looking forward", format: "PresentMon",
		text: forwardHeader + "a.exe,7,0x1,Application,1.5,NA\na.exe,7,0x1,Application,2.5,20\na.exe,7,0x1,Application,3.5,NA\n" +
			"a.exe,7,0x1,Application,4.5,30\na.exe,7,0x1,Application,5.5,40\n",
		times: []float64{1.5, 2.5, 3.5, 4.5, 5.5}, shown: []float64{0, 0, 20, 30, 0},
	},
	{
		name: "busy and waiting", format: "PresentMon",
		text:  "Application,ProcessID,CPUBusy,CPUWait,DisplayedTime\na.exe,7,10.5,0.25,11\na.exe,7,12,1,12\na.exe,7,9,0,13\n",
		times: []float64{10.75, 13, 9}, shown: []float64{11, 12, 0},
	},
	{
		name: "no display column", format: "PresentMon",
		text: "Application,ProcessID,msBetweenPresents\na.exe,7,0\na.exe,7,16.666667\n", times: []float64{0, 16.666667},
	},
	{
		name: "NA for a first frame", format: "PresentMon",
		text:  backHeader + "a.exe,7,0x1,0,NA,5\na.exe,7,0x1,0,16,17\na.exe,7,0x1,0,15,18\n",
		times: []float64{16, 15}, shown: []float64{17, 18}, notice: "Left out 1 row",
	},
	{
		name: "generated frames without a time", format: "PresentMon",
		text: forwardHeader + "a.exe,7,0x1,Application,20,9\na.exe,7,0x1,AMD AFMF,0,11\na.exe,7,0x1,Application,21,10\n" +
			"a.exe,7,0x1,AMD AFMF,NA,12\na.exe,7,0x1,Application,22,10\n",
		times: []float64{20, 21, 22}, shown: []float64{20, 22, 0}, notice: "Left out 2 rows",
	},
	{
		name: "generated frames with a time", format: "FrameView",
		text:  "Application,Resolution,ProcessID,MsBetweenPresents,Frame Gen Multiplier\na.exe,800x600,7,   0.5,2\na.exe,800x600,7,  15.5,2\n",
		times: []float64{0.5, 15.5}, notice: "Frame generation",
	},
	{
		name: "impossible display interval", format: "PresentMon",
		text:  backHeader + "a.exe,7,0x1,0,16,16\na.exe,7,0x1,0,17,-4\na.exe,7,0x1,0,18,16\n",
		times: []float64{16, 17, 18}, notice: "Display times were ignored",
	},
	{
		name: "ragged rows", format: "OCAT",
		text:  "Application,ProcessID,MsBetweenPresents,Motherboard,OS\na.exe,7,11.5,Maker Co, Ltd,Windows\na.exe,7,12.5\n",
		times: []float64{11.5, 12.5},
	},
	{
		name: "lines above the header", format: "CapFrameX",
		text: "//GameName=a\n//Comment=\n" + backHeader + "a.exe,7,0x1,0,3.5,0\n", times: []float64{3.5},
	},
	{
		name: "milliseconds", format: "MangoHud",
		text:  "v1\n0.8\n---SYSTEM INFO---\n" + mangoHeader + "50,20,3,20000000\n0.5,2000,3,2020000000\ninf,0,3,2020000000\n",
		times: []float64{20, 2000, 0},
	},
	{
		name: "microseconds", format: "MangoHud",
		text:  mangoHeader + "0,20000,3,20000000\n50,20000,3,40000000\n50,400,3,40400000\n",
		times: []float64{20, 20, 0.4},
	},
	{
		name: "samples", format: "MangoHud",
		text:  mangoHeader + "50,20,3,0\n50,20,3,100000000\n50,20,3,200000000\n",
		times: []float64{20, 20, 20}, notice: "samples, not consecutive frames",
	},
	{
		name: "running total", format: "FRAPS",
		text: "Frame, Time (ms)\n    1,     0.000\n    2,    16.250\n    3,  1016.500\n", times: []float64{16.25, 1000.25},
	},
	{
		name: "home-made table", format: "list",
		text: "frame,dt_ms,note\n1,16.5,a\n2,17.5,b\n", times: []float64{16.5, 17.5},
	},
}

var oddities = []sample{
	{name: "list", text: "16.666667\n8\n0\n1e2\n", format: "list", times: []float64{16.666667, 8, 0, 100}},
	{name: "decimal commas", text: "16,667\n16,683\n0,500\n", times: []float64{16.667, 16.683, 0.5}},
	{name: "commas without zeros", text: "16,667\n17\n18\n16,5\n", times: []float64{16.667, 17, 18, 16.5}},
	{name: "trailing commas", text: "\"16.5\",\n17,\n18.5\n", times: []float64{16.5, 17, 18.5}},
	{name: "second column", text: ";16,5\n;17\n", times: []float64{16.5, 17}},
	{name: "grouped digits", text: "16.50\n\"1,234.50\"\n1 000.25\n17.00\n16.00\n", times: []float64{16.5, 1234.5, 1000.25, 17, 16}},
	{name: "grouped the other way", text: "16,50\n1.234,50\n", times: []float64{16.5, 1234.5}},
	{name: "unit after each", text: "16.5 ms\n17ms\n", times: []float64{16.5, 17}},
	{name: "comments and fences", text: "```\n# my game\n16\n// level 2\n17\n```", times: []float64{16, 17}},
	{name: "heading", text: "FrameTime\n16,5\n17,5\n", times: []float64{16.5, 17.5}},
	{name: "plural heading", text: "Frame times\n16\n", times: []float64{16}},
	{name: "heading with a comma", text: "Frame time, ms\n16,5\n", times: []float64{16.5}},
	{name: "heading in seconds", text: "dt (s)\n0.0165\n", times: []float64{16.5}},
	{name: "heading in microseconds", text: "frametime_us\n16500\n", times: []float64{16.5}},
	{name: "heading that vouches", text: "frametime_ms\n0\n0.01\n0.02\n0.04\n", times: []float64{0, 0.01, 0.02, 0.04}},
	{name: "unknown heading", text: "Bildzeit\n16\n", times: []float64{16}, notice: `under "Bildzeit"`},
	{name: "ramp", text: "1\n2\n3\n4\n5\n6\n7\n", times: []float64{1, 2, 3, 4, 5, 6, 7}},
	{name: "comma in a name", text: backHeader + "War 40,000.exe,7,0x1,0,16.5,0\n", times: []float64{16.5}},
	{name: "grouped microseconds", text: mangoHeader + "50,\"20,000\",3,\n50,\"21,500\",3,\n1250,800,3,\n", times: []float64{20, 21.5, 0.8}},
	{name: "ids as numbers", text: backHeader + "a,9208,0x001F,0,1,0\na,\"9,208\",0X1f,0,2,0\na,9208.0,0x1f,0,3,0\n", times: []float64{1, 2, 3}},
	{name: "joined files", text: "Frame,Time (ms)\n1,0\n2,16\n\ufeffFrame,Time (ms)\n1,0\n2,17\n", times: []float64{16, 17}},
	{name: "joined with preambles", text: mangoHeader + "50,20,3,0\n" + mangoHeader + "40,25,3,0\n", times: []float64{20, 25}},

	{name: "whole last number", text: "16.5\n17.5\n33", times: []float64{16.5, 17.5, 33}},
	{name: "last row cut", text: backHeader + "a,7,0x1,0,16.5,0\na,7,0x1,0,1", times: []float64{16.5}, notice: "line 3"},
	{name: "last row cut after a comma", text: backHeader + "a,7,0x1,0,16.5,0\na,7,0x1,0,17.5,", times: []float64{16.5}, notice: "cut short"},
	{name: "last row cut in a quote", text: backHeader + "a,7,0x1,0,16.5,0\n\"a", times: []float64{16.5}, notice: "cut short"},
	{name: "last row cut in NA", text: backHeader + "a,7,0x1,0,16.5,NA\na,7,0x1,0,17.5,N", times: []float64{16.5}, notice: "cut short"},
	{name: "last number cut", text: "16.625\n16.67\n1", times: []float64{16.625, 16.67}, notice: "cut short"},
	{name: "last number cut at its mark", text: "16.5\n33.", times: []float64{16.5}, notice: "cut short"},
	{name: "zero-filled end", text: "16.5\n17\x00\x00\x00", times: []float64{16.5}, notice: "cut short"},
	{
		name: "last number short of decimals", text: strings.Repeat("16.25\n17.75\n", 5) + "33.2",
		times: []float64{16.25, 17.75, 16.25, 17.75, 16.25, 17.75, 16.25, 17.75, 16.25, 17.75}, notice: "cut short",
	},
}

func mustRead(t testing.TB, text, process string) *capture.Capture {
	t.Helper()
	c, err := capture.Read(strings.NewReader(text), "test.csv", process)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func frames(times, shown []float64) []capture.Frame {
	duration := func(ms float64) time.Duration { return time.Duration(math.Round(ms * 1e6)) }
	frames := make([]capture.Frame, len(times))
	for i := range times {
		frames[i].Time = duration(times[i])
		if shown != nil {
			frames[i].Shown = duration(shown[i])
		}
	}
	return frames
}

func (s sample) check(t *testing.T, c *capture.Capture) {
	t.Helper()
	if diff := cmp.Diff(frames(s.times, s.shown), c.Frames); diff != "" {
		t.Errorf("frames (-want +got):\n%s", diff)
	}
	if s.format != "" && c.Format != s.format || c.HasDisplay != (s.shown != nil) || len(c.Others) != 0 {
		t.Errorf("got format %q, display %v, others %v", c.Format, c.HasDisplay, c.Others)
	}
	if got := strings.Join(c.Notices, " "); !strings.Contains(got, s.notice) || s.notice == "" && got != "" {
		t.Errorf("got notices %q, want %q", got, s.notice)
	}
}

func TestReadsEachSample(t *testing.T) {
	for _, s := range slices.Concat(tables, oddities) {
		t.Run(s.name, func(t *testing.T) { s.check(t, mustRead(t, s.text, "")) })
	}
}

func TestSavingAgainChangesNothing(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	prefix := func(p string) func(string) string { return func(s string) string { return p + s } }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return s
		}
	}
	quoted := func(s string) string {
		return `"` + strings.TrimSuffix(replace(",", `","`, "\n", "\"\n\"")(s), `"`)
	}
	saves := map[string]func(string) string{
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"BOM":                 prefix("\ufeff"),
		"UTF-16LE":            utf16(unicode.LittleEndian),
		"UTF-16BE":            utf16(unicode.BigEndian),
		"tabs":                replace(",", "\t"),
		"decimal commas":      replace(",", ";", ".", ","),
		"quotes":              quoted,
		"quoted commas":       func(s string) string { return replace(".", ",")(quoted(s)) },
		"padded quotes":       func(s string) string { return replace(`","`, `", "`)(quoted(s)) },
		"padding":             replace(",", " , "),
		"trailing separators": replace("\n", ",,\n"),
		"empty rows":          replace("\n", "\n,,,\n\n \n"),
		"title":               prefix("Run 3, on the 27\" screen\n\n"),
		"sep line":            func(s string) string { return "sep=;\n" + replace(",", ";")(s) },
		"upper case":          strings.ToUpper,
		"no last line end":    func(s string) string { return strings.TrimSuffix(s, "\n") },
	}
	for _, s := range tables {
		for name, save := range saves {
			t.Run(s.name+"/"+name, func(t *testing.T) {
				c, err := capture.Read(iotest.OneByteReader(strings.NewReader(save(s.text))), "test.csv", "")
				if err != nil {
					t.Fatal(err)
				}
				s.check(t, c)
			})
		}
	}
}

func TestMillisecondsConvertExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ns := rapid.Int64Range(1, int64(capture.MaxFrameTime)).Draw(t, "ns")
		zeros := strings.Repeat("0", rapid.IntRange(0, 12).Draw(t, "zeros"))
		text := fmt.Sprintf("frametime_ms\n%d.%06d%s\n", ns/1e6, ns%1e6, zeros)
		c, err := capture.Read(strings.NewReader(text), "test.csv", "")
		if err != nil || c.Frames[0].Time != time.Duration(ns) {
			t.Fatalf("%q: got %v, %v", text, c, err)
		}
	})
}

func TestLongStreamKeepsItsOrder(t *testing.T) {
	const n = 40_000
	var text strings.Builder
	text.WriteString(forwardHeader)
	times, shown := make([]float64, n), make([]float64, n)
	for i := range n {
		times[i], shown[i] = float64(i%97), float64(1+i%89)
		fmt.Fprintf(&text, "a.exe,7,0x1,Application,%v,%v\r\n", times[i], shown[i])
	}
	shown[n-1] = 0
	sample{times: times, shown: shown}.check(t, mustRead(t, text.String(), ""))
}

func TestLogsStayReadable(t *testing.T) {
	text, err := os.ReadFile("testdata/log-v1.csv")
	if err != nil {
		t.Fatal(err)
	}
	for process, want := range map[string]struct {
		lane  string
		times []float64
	}{
		"":                   {"live", []float64{4.25, 4.5, 0, 5}},
		"fixed@60":           {"fixed@60", []float64{16.666667, 16.666666, 300}},
		"fixed":              {"fixed@60", []float64{16.666667, 16.666666, 300}},
		"Interpolated@59.94": {"interpolated@59.94", []float64{16.68335, 16.68335}},
	} {
		c := mustRead(t, string(text), process)
		if c.Format != "Steplab log" || c.Stream.Application != want.lane || c.Stream.ID != want.lane || len(c.Others) != 2 {
			t.Errorf("%q: got %s, %v beside %v", process, c.Format, c.Stream, c.Others)
		}
		if diff := cmp.Diff(frames(want.times, nil), c.Frames); diff != "" {
			t.Errorf("%q (-want +got):\n%s", process, diff)
		}
	}
}
