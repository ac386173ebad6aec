package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"math"
	"reflect"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing/capture"
)

// A report is a command's result. It is its own JSON.
type report interface {
	table(w *bytes.Buffer)
	csv() [][]string
}

type formatFlag struct {
	Format string `enum:"table,csv,json" default:"table" placeholder:"table|csv|json" help:"How to print the results."`
}

func (f formatFlag) print(w io.Writer, r report) (err error) {
	var text bytes.Buffer
	switch f.Format {
	case "json":
		err = json.MarshalWrite(&text, r, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
		text.WriteByte('\n')
	case "csv":
		err = csv.NewWriter(&text).WriteAll(r.csv())
	default:
		r.table(&text)
	}
	if err == nil {
		_, err = text.WriteTo(w)
	}
	return err
}

// A source is a capture's own figures.
type source struct {
	Application   string  `json:"application"`
	Format        string  `json:"format"`
	Frames        int     `json:"frames"`
	Mean          float64 `json:"mean_ms"`
	P99           float64 `json:"p99_ms"`
	Max           float64 `json:"max_ms"`
	OnePercentLow float64 `json:"low_1pct_fps"`
	Hitches       int     `json:"hitches"`
}

func sourceOf(c *capture.Capture) *source {
	s := scenes.Summarize(c)
	return &source{c.Stream.Application, c.Format, s.Frames, lane.Ms(s.Mean), lane.Ms(s.P99), lane.Ms(s.Max), round(s.OnePercentLow, 2), s.Hitches}
}

func (s *source) table(w *bytes.Buffer) {
	if s == nil {
		return
	}
	name := s.Format
	if s.Application != "" {
		name = s.Application + ", " + name
	}
	fmt.Fprintf(w, "Capture: %s\nframes %d   mean %.2f ms   p99 %.2f ms   1%% low %.1f fps   worst %.2f ms   hitches %d\n\n",
		name, s.Frames, s.Mean, s.P99, s.OnePercentLow, s.Max, s.Hitches)
}

// writeTable lines up rows whose cells each end in a tab.
func writeTable(w *bytes.Buffer, rows []string) {
	aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = io.WriteString(aligned, strings.Join(rows, "\n")+"\n") // a buffer never fails
	_ = aligned.Flush()
}

// csvOf makes a column of each JSON key. The source's figures, if there is one,
// are repeated on each row, so that the rows of many captures can be pooled.
func csvOf[Row laneResult | trialResult](rows []Row, s *source) [][]string {
	records := make([][]string, 1+len(rows))
	add := func(prefix string, of func(row int) reflect.Value) {
		for field := range of(0).Type().Fields() {
			records[0] = append(records[0], prefix+field.Tag.Get("json"))
			for i := range rows {
				records[i+1] = append(records[i+1], cell(of(i).FieldByIndex(field.Index)))
			}
		}
	}
	add("", func(row int) reflect.Value { return reflect.ValueOf(rows[row]) })
	if s != nil {
		add("source_", func(int) reflect.Value { return reflect.ValueOf(*s) })
	}
	return records
}

func cell(v reflect.Value) string {
	switch v = reflect.Indirect(v); {
	case !v.IsValid():
		return ""
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'f', -1, 64)
	case v.Kind() == reflect.String && strings.IndexAny(strings.TrimSpace(v.String()), "=+-@") == 0:
		return "'" + v.String() // or a spreadsheet would run it as a formula
	default:
		return fmt.Sprint(v)
	}
}

func round(v float64, decimals int) float64 {
	unit := math.Pow10(decimals)
	return math.Round(v*unit) / unit
}

// roundMs is a time in milliseconds, without the nanoseconds of rounding that
// would make a perfect lane look imperfect.
func roundMs(d time.Duration) float64 { return lane.Ms(d.Round(100 * time.Nanosecond)) }
