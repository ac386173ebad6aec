package lane

import (
	"bufio"
	"io"
	"math"
	"strconv"
	"time"
)

const logHeader = "lane,strategy,frame,time_ms,dt_ms,steps,alpha,dropped_ms,drawn_ms\n"

// A Log writes one CSV row for each frame of each lane, without allocating.
// Every cell is a number or a name of our own, so none needs quoting.
type Log struct {
	out *bufio.Writer
	row []byte
}

// NewLog starts a log with its header.
func NewLog(w io.Writer) *Log {
	log := &Log{out: bufio.NewWriterSize(w, 64<<10), row: make([]byte, 0, 256)}
	_, _ = log.out.WriteString(logHeader) // only fills the buffer
	return log
}

// Add writes the lane's latest frame. After one error, every call returns it.
func (g *Log) Add(l *Lane) error {
	r := &l.Last
	_, blend := math.Modf(r.Alpha)

	row := append(append(g.row[:0], l.Name...), ',')
	row = append(append(row, l.Loop.Config().Strategy...), ',')
	row = strconv.AppendInt(row, int64(r.Number), 10)
	row = appendMillionths(row, r.Start)
	row = appendMillionths(row, r.DT)
	row = strconv.AppendInt(append(row, ','), int64(r.Steps), 10)
	row = appendMillionths(row, time.Duration(blend*1e6))
	row = appendMillionths(row, r.Dropped)
	row = appendMillionths(row, r.Drawn)
	_, err := g.out.Write(append(row, '\n'))
	return err
}

// Flush writes out the rows still buffered.
func (g *Log) Flush() error { return g.out.Flush() }

// appendMillionths adds a cell holding n/1e6 exactly: nanoseconds as milliseconds.
func appendMillionths(row []byte, n time.Duration) []byte {
	row = append(row, ',')
	if n < 0 {
		row, n = append(row, '-'), -n
	}
	row = strconv.AppendInt(row, int64(n/1e6), 10)
	point := len(row)
	row = strconv.AppendInt(row, int64(1e6+n%1e6), 10) // the leading 1 keeps the zeros
	row[point] = '.'
	return row
}
