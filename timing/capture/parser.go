package capture

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/words"
)

// A parser turns the rows of a table into streams of frames.
type parser struct {
	*layout
	streams streamSet
	marks   [colShown + 1]markTally // of the columns that hold times
	reach   int                     // cells that a row must have
	rows    int
	cutLine int // the last line, if it was cut short

	row  []string // the one being read
	line int

	unitKnown bool          // a row's rate has settled the unit
	total     time.Duration // the previous running total, or noTotal
}

const noTotal = -1

func newParser(l *layout, process string) *parser {
	return &parser{
		layout:  l,
		streams: newStreamSet(process),
		reach:   1 + slices.Max(l.index[:colSwapChain+1]),
		total:   noTotal,
	}
}

// parse reads every row of t.
func (p *parser) parse(t *table) error {
	end := ending{cells: p.width}
	if i := p.index[colFreeText]; i != absent {
		end.cells = i
	}
	// Where two files were joined, the header and the lines above it come again.
	above := map[string]bool{}
	for _, line := range p.above {
		above[columnKey(line.text)] = true
	}
	delete(above, "")

	for {
		row, err := t.next()
		switch {
		case err == nil:
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errOpenQuote) && t.unfinished():
			p.cutLine = t.line
			return nil
		default:
			return atLine(t.line, err)
		}

		p.row, p.line = row, t.line
		filled := trimRow(row)
		if len(filled) == 0 {
			continue
		}
		lastIsRead := len(filled) == p.reach
		if t.unfinished() && !isComment(row[0]) && end.cutShort(filled, lastIsRead) {
			p.cutLine = t.line
			return nil
		}
		switch err := p.addRow(len(filled)); {
		case err == nil:
			end.see(filled, lastIsRead)
		case isComment(row[0]):
		case above[columnKey(strings.Join(row, ""))]:
			p.total = noTotal
			p.streams.restartClock()
		default:
			return atLine(t.line, err)
		}
	}
}

// cell returns the current row's cell for a role, or "".
func (p *parser) cell(r role) string {
	if i := p.index[r]; i != absent && i < len(p.row) {
		return p.row[i]
	}
	return ""
}

// addRow adds the current row, of so many filled cells, to its stream.
func (p *parser) addRow(filled int) error {
	if err := p.checkShape(filled); err != nil {
		return err
	}
	generated := p.isGenerated()
	frameTime, measured, err := p.frameTime(generated)
	if err != nil {
		return err
	}
	shown, shownOK, err := p.displayInterval()
	if err != nil {
		return err
	}
	s, err := p.streams.find(label{p.cell(colApplication), p.cell(colProcess), p.cell(colSwapChain)}, p.index[colProcess] != absent)
	if err != nil {
		return err
	}
	if p.rows++; p.rows > MaxFrames && (!p.cumulative || p.rows > MaxFrames+1) {
		return fmt.Errorf("the file has more than the limit of %d million frames", MaxFrames/1_000_000)
	}
	if s.firstLine == 0 {
		s.firstLine = p.line
	}
	if !shownOK && s.badDisplayLine == 0 {
		s.badDisplayLine = p.line
	}
	switch {
	case !measured && p.cumulative: // the row that starts the clock
		return nil
	case !measured || generated && frameTime == 0:
		s.leaveOut(shown)
		return nil
	case generated:
		s.generated = true
	}
	s.add(frameTime, shown, p.forward)
	if p.index[colRate] != absent || s.rounded {
		s.readClock(p.cell(colClock))
	}
	if s.duration > MaxDuration {
		return fmt.Errorf("the frames add up to more than the limit of %d days", MaxDuration/(24*time.Hour))
	}
	return nil
}

// checkShape makes sure that the row's cells lie under their column names.
func (p *parser) checkShape(filled int) error {
	// PresentMon does not quote a process name that holds a comma.
	if extra := filled - p.width; extra > 0 && p.index[colApplication] == 0 && strings.HasSuffix(strings.ToLower(p.row[extra]), ".exe") {
		p.row = append([]string{strings.Join(p.row[:extra+1], string(p.separator))}, p.row[extra+1:]...)
		filled = p.width
	}
	switch {
	case filled > p.width && p.index[colFreeText] == absent:
		return fmt.Errorf("the row has %s, not %d; a cell that holds the separator %q needs quotes", words.Count(filled, "cell"), p.width, p.separator)
	case len(p.row) < p.reach:
		return fmt.Errorf("the row that starts %s has %s, not %d", quote(p.row[0]), words.Count(len(p.row), "cell"), p.width)
	case isTotal(p.row[0]):
		return fmt.Errorf("the row that starts %s is not a frame; delete it", quote(p.row[0]))
	case p.index[colIndex] != absent && !isNumber(p.cell(colIndex)):
		return fmt.Errorf("the frame number %s is not a number", quote(p.cell(colIndex)))
	}
	return nil
}

// isTotal reports whether a cell labels a spreadsheet's row of totals.
func isTotal(cell string) bool {
	return strings.EqualFold(cell, "total") || strings.EqualFold(cell, "average")
}
