package capture

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bufferSize = 64 << 10

var (
	errLongLine  = fmt.Errorf("the line is longer than the limit of %d MiB", MaxLineBytes>>20)
	errOpenQuote = errors.New("a quote is out of place or never closed")
	errLongRow   = fmt.Errorf("no row ends within %d MiB; a quote may never be closed", MaxLineBytes>>20)
)

// A table yields the rows below a file's header.
type table struct {
	*layout
	line int // where the latest row starts

	text    *lineReader
	budget  io.LimitedReader // stops a quoted cell from swallowing the file
	rows    *csv.Reader
	skipped int // lines before the first that rows reads
}

// openTable reads far enough into r to find its layout.
func openTable(r io.Reader) (*table, error) {
	decoded := transform.NewReader(bufio.NewReaderSize(r, bufferSize), unicode.BOMOverride(transform.Nop))
	t := &table{text: &lineReader{r: decoded}}

	var head strings.Builder
	_, _ = io.CopyN(&head, t.text, MaxLineBytes+bufferSize) // t.text keeps the error
	err := refuseLookalike(head.String())
	if err != nil {
		return nil, err
	}
	if t.text.err != nil {
		return nil, atLine(t.text.ends+1, t.text.err)
	}
	if t.layout, err = findLayout(head.String()); err != nil {
		return nil, err
	}

	var header headLine
	if len(t.above) > 0 {
		header = t.above[len(t.above)-1]
	}
	t.skipped, t.line = header.number, header.number
	t.budget.R = io.MultiReader(strings.NewReader(head.String()[header.end:]), t.text)
	t.rows = csv.NewReader(bufio.NewReaderSize(quoteWatch{t}, bufferSize))
	t.rows.LazyQuotes = true // until quoteWatch sees one
	t.rows.Comma, t.rows.TrimLeadingSpace = t.separator, t.padded
	t.rows.FieldsPerRecord, t.rows.ReuseRecord = -1, true
	return t, nil
}

// A quoteWatch is the source of a table's rows. Strict quoting makes
// encoding/csv search every cell for a stray quote, which is a large part of
// its work. Most captures have no quote at all, so one search per buffer stands
// in for that, and turns strict quoting on before the first quote is parsed.
type quoteWatch struct{ *table }

func (w quoteWatch) Read(p []byte) (int, error) {
	n, err := w.budget.Read(p)
	w.rows.LazyQuotes = w.rows.LazyQuotes && bytes.IndexByte(p[:n], '"') < 0
	return n, err
}

// next returns the next row, which is valid until the next call, or io.EOF.
func (t *table) next() ([]string, error) {
	t.budget.N = MaxLineBytes + 2*bufferSize
	row, err := t.rows.Read()
	if err == nil && t.budget.N > 0 {
		line, _ := t.rows.FieldPos(0)
		t.line = t.skipped + line
		return row, nil
	}
	malformed, isMalformed := errors.AsType[*csv.ParseError](err)
	switch {
	case t.text.err != nil:
		t.line = t.text.ends + 1
		return nil, t.text.err
	case isMalformed:
		t.line, err = t.skipped+malformed.StartLine, errOpenQuote
	}
	if t.budget.N <= 0 {
		return nil, errLongRow
	}
	return nil, err
}

// unfinished reports whether the latest row is a last line without a line end.
func (t *table) unfinished() bool {
	return t.line > t.text.ends
}

// A lineReader passes text on with "\n" for every kind of line end. It counts
// the lines and refuses one that is too long.
type lineReader struct {
	r       io.Reader
	ends    int   // line ends so far
	length  int   // bytes since the last of them
	afterCR bool  // the last byte read was "\r"
	err     error // the failure, if any; never io.EOF
}

func (l *lineReader) Read(p []byte) (int, error) {
	if l.err != nil {
		return 0, l.err
	}
	// In so short a read, only the first line can be too long.
	n, err := l.r.Read(p[:min(len(p), bufferSize)])
	text := l.unify(p[:n])
	first, _, ended := bytes.Cut(text, []byte("\n"))
	if l.length += len(first); l.length > MaxLineBytes {
		l.err = errLongLine
		return 0, l.err
	}
	if ended {
		l.ends += bytes.Count(text, []byte("\n"))
		l.length = len(text) - 1 - bytes.LastIndexByte(text, '\n')
	}
	if err != nil && err != io.EOF {
		l.err = readError{err}
		return len(text), l.err
	}
	return len(text), err
}

// unify turns "\r\n" and "\r" into "\n", in place.
func (l *lineReader) unify(p []byte) []byte {
	out := p[:0]
	for len(p) > 0 {
		if l.afterCR {
			p = bytes.TrimPrefix(p, []byte("\n"))
		}
		var line []byte
		line, p, l.afterCR = bytes.Cut(p, []byte("\r"))
		if out = append(out, line...); l.afterCR {
			out = append(out, '\n')
		}
	}
	return out
}
