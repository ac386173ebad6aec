package capture

import (
	"strings"
	"unicode/utf8"
)

// An ending learns how a file's rows end, to tell a last line that a crash cut
// short from one that only lacks its line end.
type ending struct {
	cells int // in the previous row, or that the header promises

	// These describe the last column, if it is one that is read.
	previous string
	decimals int  // in previous
	ragged   bool // the number of decimals has varied
	changes  int  // how often the value has
}

// see notes a whole row. Its last cell matters only if it is read.
func (e *ending) see(row []string, lastIsRead bool) {
	e.cells = min(e.cells, len(row))
	if !lastIsRead {
		return
	}
	cell := strings.TrimSpace(row[len(row)-1])
	if cell == e.previous {
		return
	}
	_, decimals := splitAtMark(cell)
	if e.previous != "" {
		e.changes++
		e.ragged = e.ragged || decimals != e.decimals
	}
	e.previous, e.decimals = cell, decimals
}

// cutShort reports whether row, which has no line end, lacks more than that.
func (e *ending) cutShort(row []string, lastIsRead bool) bool {
	cell := strings.TrimSpace(row[len(row)-1])
	if last, _ := utf8.DecodeLastRuneInString(cell); len(row) < e.cells || last == 0 || last == utf8.RuneError {
		return true
	}
	if !lastIsRead {
		return false
	}
	if !isNumber(cell) {
		return isNumber(cell+"0") || isNA(cell+"A")
	}
	// A number cut short is still a number. It shows as the start of the one
	// above it, or by having fewer decimals than a program always printed.
	const enoughChanges = 8
	whole, _ := splitAtMark(e.previous)
	_, decimals := splitAtMark(cell)
	echoes := strings.HasPrefix(e.previous, cell)
	return echoes && len(cell) < whole ||
		!e.ragged && decimals < e.decimals && (echoes || e.changes >= enoughChanges)
}

// splitAtMark counts the characters before and after a cell's decimal mark.
func splitAtMark(cell string) (whole, decimals int) {
	for i := len(cell) - 1; i >= 0; i-- {
		if cell[i] == '.' || cell[i] == ',' {
			return i, len(cell) - i - 1
		}
	}
	return len(cell), 0
}
