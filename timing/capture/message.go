package capture

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// How much outside text a message or a name may carry.
const (
	maxCellRunes = 80
	maxPathRunes = 240
)

// printable spells out control, escape and bidirectional characters, as in
// \x1b, and cuts the middle out of a result longer than limit runes.
func printable(s string, limit int) string {
	var out []rune
	for _, r := range s {
		if unicode.IsGraphic(r) {
			out = append(out, r)
		} else {
			out = append(out, []rune(strings.Trim(strconv.QuoteRune(r), "'"))...)
		}
	}
	if len(out) <= limit {
		return string(out)
	}
	return string(out[:limit/2]) + "…" + string(out[len(out)-limit/2+1:])
}

// quote sets text from a file, or from the user, in a message.
func quote(s string) string {
	return `"` + printable(strings.TrimSpace(s), maxCellRunes) + `"`
}

func atLine(line int, err error) error {
	return fmt.Errorf("line %d: %w", line, err)
}

// A readError is a failure of the underlying reader, whose text may hold a path.
type readError struct{ error }

func (e readError) Error() string { return printable(e.error.Error(), maxPathRunes) }
func (e readError) Unwrap() error { return e.error }
