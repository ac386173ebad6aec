package capture_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/steplab/steplab/timing/capture"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "test.csv: ") || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

var badFiles = []struct{ text, want string }{
	{"", "the file is empty"},
	{"\ufeff \r\n,,\n", "the file is empty"},
	{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "this is a binary file"},
	{"1\x006\x00\n\x00", "UTF-16 without a byte-order mark"},
	{"PK\x03\x04", "save it as CSV"},
	{`{"Hash": "1", "Runs": []}`, "in CapFrameX"},
	{"0.1% Min FPS,1% Min FPS\n50,55\n", "MangoHud summary"},
	{"Frames, Time (ms), Min, Max, Avg\n600, 10000, 58, 61, 60\n", "FRAPS summary"},
	{"name,age\nAda,36\n", `line 1: not a frame-time capture`},
	{strings.Repeat("Some prose.\n", 20) + "42\n", "line 1: not a frame-time capture"},
	{"x,y\n12,45\n", `line 2: "12,45" could be two columns`},
	{"FPS\n60\n59\n", "line 1: these are frame rates"},
	{backHeader, "line 1: the file ends before its first whole frame"},
	{"Frame, Time (ms)\n1, 0\n", "before its first whole frame"},
	{"NaN\n16\n", `line 1: the frame time "NaN" is not a number`},
	{"16\r\n\r\nNaN", `line 3: the frame time "NaN" is not a number`},
	{"16\n#DIV/0!\n", "line 2: the frame time"},
	{"16\nNA\n", "line 2: the frame time"},
	{"16\n1e999\n", "line 2: the frame time"},
	{"16\n-0.5\n", `line 2: the frame time "-0.5" is negative`},
	{"0\n0\n", "every frame time is 0"},
	{"0.0166\n0.0171\n0.0160\n", "look like seconds"},
	{"16667\n16600\n16701\n", "look like microseconds"},
	{"0\n16.7\n33.4\n50.1\n", "like timestamps"},
	{"16.7\n1,234\n", `line 2: "1,234" could have a decimal mark or a thousands separator`},
	{"16\n17\n1,234\n", `line 3: "1,234" could have`},
	{"1.234\n16,7\n", `line 1: "1.234" could have`},
	{"//GameName=a\n" + backHeader + "a,7,0x1,0,NaN,16\n", `line 3: the frame time "NaN"`},
	{backHeader + "a,7,0x1,0,,16\n", "line 2: the frame time is missing"},
	{backHeader + "a,7,0x1,0,16,soon\n", `line 2: the display interval "soon"`},
	{backHeader + "a,7,0x1,0,16,5,16,7\n", "line 2: the row has 8 cells, not 6"},
	{backHeader + "a,7\na,7,0x1,0,16,16\n", "has 2 cells, not 6"},
	{backHeader + "a,7,0x1,0,16,16\nSumme,,,0,16,16\n", "line 3: the process id"},
	{"level,dt\none,16\nTotal,16\n", `line 3: the row that starts "Total" is not a frame`},
	{"about 15.40\n16.25\n", `line 1: the frame time "about 15.40" is not a number`},
	{"Frame\n1\n2\n", "line 1: these look like frame numbers"},
	{backHeader + "\"a,7,0x1,0,16,16\na,7,0x1,0,16,16", "line 2: a quote"},
	{"Frame, Time (ms)\n1, 10\n2, 5\n", "line 3: the running time falls"},
	{"Frame, Time (ms)\n1, 10\nSumme, 50\n", "line 3: the frame number"},
	{
		"Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents\n" +
			"a,7,2.5E+12,0.010,10\na,7,2.5E+12,0.011,10\na,7,2.5E+12,0.020,10\na,7,2.5E+12,0.021,10\n",
		"several swap chains were rounded",
	},
	{"86400000.001\n", "limit of 24 hours"},
	{"Frame, Time (ms)\n1, 0\n2, 86400001\n", "limit of 24 hours"},
	{strings.Repeat("86400000\n", 31), "line 31: the frames add up to more than the limit of 30 days"},
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for _, bad := range badFiles {
		t.Run(bad.want, func(t *testing.T) {
			_, err := capture.Read(strings.NewReader(bad.text), "test.csv", "")
			wantError(t, err, bad.want)
		})
	}
}

func TestLateQuoteCannotHideRows(t *testing.T) {
	text := "dt,note\n" + strings.Repeat("16,a\n", 300_000) + "16,\"b\n17,c\n"
	_, err := capture.Read(strings.NewReader(text), "test.csv", "")
	wantError(t, err, "line 300002: a quote")
}

func TestReadErrorIsWrapped(t *testing.T) {
	for _, rows := range []int{0, 1_000_000} {
		r := io.MultiReader(strings.NewReader(strings.Repeat("16\n", rows)), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := capture.Read(r, "test.csv", ""); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("after %d rows: got %v", rows, err)
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, tt := range []struct{ start, repeat, want string }{
		{"", "x", "line 1: the line is longer than the limit of 1 MiB"},
		{strings.Repeat("16\n", 500_000), "1", "line 500001: the line is longer"},
		{backHeader + `"a`, "a,7,0x1,0,16,16\n", "line 2: no row ends within 1 MiB"},
		{"16\n\"", "\n", "line 2: no row ends within 1 MiB"},
		{"", "prose\n", "not a frame-time capture"},
		{"", "1\n", "line 20000001: the file has more than the limit of 20 million frames"},
	} {
		t.Run(tt.want, func(t *testing.T) {
			if testing.Short() && strings.Contains(tt.want, "million") {
				t.Skip("reads 20 million rows")
			}
			r := io.MultiReader(strings.NewReader(tt.start), &endless{text: strings.Repeat(tt.repeat, 4096)})
			_, err := capture.Read(r, "test.csv", "none") // keeps no frames
			wantError(t, err, tt.want)
		})
	}
}

func TestLineLimitIsExact(t *testing.T) {
	line := "16" + strings.Repeat(" ", capture.MaxLineBytes-2)
	mustRead(t, "17\r\n"+line+"\r\n"+line+"\r\n", "")
	_, err := capture.Read(strings.NewReader("17\n"+line+" \n"), "test.csv", "")
	wantError(t, err, "line 2: the line is longer")
}

func TestStreamsAreLimited(t *testing.T) {
	var text strings.Builder
	text.WriteString(backHeader)
	for i := range capture.MaxStreams {
		fmt.Fprintf(&text, "a,%d,0x1,0,16,16\n", i)
	}
	mustRead(t, text.String(), "")
	_, err := capture.Read(strings.NewReader(text.String()+"a,0,0x2,0,16,16\n"), "test.csv", "")
	wantError(t, err, "streams")
}
