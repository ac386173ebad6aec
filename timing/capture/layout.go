package capture

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// maxHeadLines is how many lines, blank ones aside, are searched for a header.
const maxHeadLines = 200

// A layout is a format as one file spells it.
type layout struct {
	format
	separator rune
	padded    bool       // spaces follow the separators
	index     [roles]int // of each role's column, or absent
	width     int        // columns in the header
	above     []headLine // the header and what precedes it

	unit    time.Duration // of the frame times
	heading heading       // of a list's column
}

// A headLine is a line near the start of a file that is not blank.
type headLine struct {
	text   string
	number int
	end    int // offset of the next line
}

// cells splits the line, leaving out empty cells at its end.
func (l headLine) cells(separator rune) []string {
	r := csv.NewReader(strings.NewReader(l.text))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := r.Read() // with lazy quotes, one line cannot be malformed
	return trimRow(cells)
}

// refuseLookalike explains why the file that starts with head is no capture,
// if it is one of the notCaptures.
func refuseLookalike(head string) error {
	for _, n := range notCaptures {
		if n.start.MatchString(head) {
			return atLine(1, errors.New(n.cause))
		}
	}
	return nil
}

// findLayout works out the layout of the file that starts with head.
func findLayout(head string) (*layout, error) {
	lines := headLines(head)
	if len(lines) == 0 {
		return nil, errors.New("the file is empty")
	}
	for _, match := range []func(*layout, []string) bool{matchTool, matchHomeMade} {
		if l := findHeader(lines, match); l != nil {
			return l, nil
		}
	}
	// A crash can leave NULs at the end of a text file, but not within it.
	if before, _, found := strings.Cut(head, "\x00"); found && (before == "" || strings.Trim(head[len(before):], "\x00") != "") {
		return nil, atLine(1+strings.Count(before, "\n"), errors.New("this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8 text"))
	}
	if l, err := findList(lines); l != nil || err != nil {
		return l, err
	}
	return nil, atLine(lines[0].number, fmt.Errorf(
		"not a frame-time capture: expected a header with a column such as MsBetweenPresents or FrameTime, or one time in ms per line, but found %s",
		quote(lines[0].text)))
}

func headLines(head string) []headLine {
	var lines []headLine
	var line headLine
	for text := range strings.Lines(head) {
		line = headLine{strings.TrimSuffix(text, "\n"), line.number + 1, line.end + len(text)}
		if strings.Trim(line.text, " \t,;\"") == "" {
			continue
		}
		if lines = append(lines, line); len(lines) == maxHeadLines {
			break
		}
	}
	return lines
}

// findHeader tries each line with each separator until match accepts its column keys.
func findHeader(lines []headLine, match func(*layout, []string) bool) *layout {
	for i, line := range lines {
		if !strings.ContainsFunc(line.text, unicode.IsLetter) {
			continue
		}
		for _, separator := range ",;\t|" {
			if !strings.ContainsRune(line.text, separator) {
				continue
			}
			keys := line.cells(separator)
			for i, name := range keys {
				keys[i] = columnKey(name)
			}
			l := &layout{
				separator: separator,
				padded:    separator != '\t' && strings.Contains(line.text, string(separator)+" "),
				width:     len(keys),
				above:     lines[:i+1],
				unit:      time.Millisecond,
			}
			if len(keys) > 1 && match(l, keys) {
				return l
			}
		}
	}
	return nil
}

// matchTool completes l if the keys are the header of one of the formats.
func matchTool(l *layout, keys []string) bool {
	for _, f := range formats {
		index, ok := f.locate(keys)
		if !ok {
			continue
		}
		l.format, l.index = f, index
		if f.name == "PresentMon" {
			l.name = presentMonTool(keys, l.above)
		}
		return true
	}
	return false
}

// presentMonTool tells PresentMon and the tools built on it apart.
func presentMonTool(keys []string, above []headLine) string {
	switch {
	case slices.Contains(keys, "resolution"):
		return "FrameView"
	case slices.ContainsFunc(above, func(l headLine) bool { return strings.HasPrefix(columnKey(l.text), "gamename") }):
		return "CapFrameX"
	case slices.Contains(keys, "motherboard"):
		return "OCAT"
	}
	return "PresentMon"
}

// trimRow drops the empty cells at the end of a row.
func trimRow(row []string) []string {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	return row
}
