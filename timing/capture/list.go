package capture

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// maxTitleLines is how many lines, comments aside, may precede a plain list.
// With more, the file is some other text that happens to hold a number.
const maxTitleLines = 8

// A heading is what the name of a home-made column says about its numbers.
type heading struct {
	text      string
	known     bool          // it speaks of time
	frameTime bool          // it speaks of the time of one frame
	unit      time.Duration // 0 if it names none
}

var (
	headingPattern = regexp.MustCompile(`^(?:(frame(?:times?|duration|delta)|dt|deltatime)|(delta|duration|frame)|times?|timestamps?|elapsed)??(?:in)?` +
		`(?:(ms|msecs?|millis|milliseconds?)|([uµμ]s|usecs?|micros|microseconds?)|(ns|nsecs?|nanos|nanoseconds?)|(s|secs?|seconds?))?$`)
	headingUnits    = []time.Duration{time.Millisecond, time.Microsecond, time.Nanosecond, time.Second}
	ratePattern     = regexp.MustCompile(`^(fps|framerate|framespersecond)+$`)
	fractionPattern = regexp.MustCompile(`\p{Nd}[.,．](\p{Nd}+)\P{Nd}?$`)
	// notNumberPattern matches what programs and spreadsheets print in place of a number.
	notNumberPattern = regexp.MustCompile(`^(?i:[+-]?(nan(\(ind\))?|inf|infinity)|n/?a)$|^#([A-Z/0]+[!?]|N/A|####+)$`)
)

func parseHeading(text string) heading {
	h := heading{text: text}
	key := columnKey(text)
	// "Frame times" and "frames" are plurals, not seconds.
	if lower := strings.ToLower(text); strings.Contains(lower, "times") || strings.Contains(lower, "frames") {
		key = strings.NewReplacer("timestamp", "time", "times", "time", "frames", "frame").Replace(key)
	}
	m := headingPattern.FindStringSubmatch(key)
	if m == nil || key == "" {
		return h
	}
	if i := slices.IndexFunc(m[3:], func(s string) bool { return s != "" }); i >= 0 {
		h.unit = headingUnits[i]
	}
	h.known = true
	h.frameTime = m[1] != "" || m[2] != "" && h.unit != 0
	return h
}

// matchHomeMade completes l if one of the keys names a frame time.
func matchHomeMade(l *layout, keys []string) bool {
	names := l.above[len(l.above)-1].cells(l.separator)
	if len(keys) == 2 && parseHeading(strings.Join(names, " ")).frameTime && keys[0] != "frame" {
		return false // "Frame time, ms" heads one column
	}
	for i, name := range names {
		if h := parseHeading(name); h.frameTime || keys[i] == "ms" {
			l.index, _ = list.locate(keys)
			l.setList(i, h)
			return true
		}
	}
	return false
}

func (l *layout) setList(column int, h heading) {
	l.format, l.heading, l.index[colTime] = list, h, column
	if h.unit != 0 {
		l.unit = h.unit
	}
}

// findList looks for a column of numbers, perhaps under a title.
// It returns nil if there is none.
func findList(lines []headLine) (*layout, error) {
	titles := 0
	for i, line := range lines {
		// The comma comes last, so that 16,7 is one number.
		for _, separator := range ";\t," {
			cells := line.cells(separator)
			if len(cells) == 0 {
				continue
			}
			column := len(cells) - 1
			value := strings.TrimSpace(cells[column])
			if len(trimRow(cells[:column])) == 0 && (isNumber(value) || notNumberPattern.MatchString(value)) {
				return listLayout(lines[:i], line, separator, column)
			}
		}
		if !isComment(line.text) {
			if titles++; titles > maxTitleLines {
				break
			}
		}
	}
	return nil, nil
}

// listLayout describes a list that starts on the line first.
func listLayout(above []headLine, first headLine, separator rune, column int) (*layout, error) {
	l := &layout{separator: separator, width: column + 1, above: above, unit: time.Millisecond}
	l.index, _ = list.locate(nil)
	var h heading
	if len(above) > 0 {
		title := above[len(above)-1]
		h = parseHeading(strings.Trim(title.text, " \t,;\""))
		switch {
		case ratePattern.MatchString(columnKey(title.text)):
			return nil, atLine(title.number, errors.New("these are frame rates; a replay needs the time of every frame, in ms"))
		case columnKey(title.text) == "frame":
			return nil, atLine(title.number, errors.New("these look like frame numbers; if they are frame times, head the column frametime_ms"))
		case isComment(title.text) || strings.HasPrefix(title.text, "sep="):
			h.text = ""
		case title.number == first.number-1 && endsLike(title.text, first.cells(separator)[column]):
			return nil, atLine(title.number, fmt.Errorf("the frame time %s is not a number; if it is a title, put # before it", quote(title.text)))
		case !h.known && separator != ',' && len(title.cells(',')) > 1 && len(first.cells(',')) > 1:
			return nil, atLine(first.number, fmt.Errorf(
				"%s could be two columns or one number, and %s names no frame time; head the column frametime_ms", quote(first.text), quote(title.text)))
		}
	}
	l.setList(column, h)
	return l, nil
}

// endsLike reports whether a title ends in as many decimals as the value below
// it has, which makes it more likely a damaged first value than a title.
func endsLike(title, value string) bool {
	m := fractionPattern.FindStringSubmatch(title)
	_, decimals := splitAtMark(strings.TrimSpace(value))
	return m != nil && utf8.RuneCountInString(m[1]) == decimals
}

// isComment reports whether a line is a remark, or the fence of pasted text.
func isComment(line string) bool {
	line = strings.Trim(line, " \t,;\"\ufeff")
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```") ||
		strings.HasPrefix(line, "#") && !notNumberPattern.MatchString(line)
}

// checkList refuses numbers that are clearly not frame times in milliseconds,
// unless their heading vouches for them.
func checkList(h heading, frames []Frame) error {
	if !h.frameTime && looksCumulative(frames) {
		return errors.New("the numbers only ever rise, like timestamps; give the time of each frame, under the heading frametime_ms")
	}
	if h.unit != 0 {
		return nil
	}
	var measured, tiny, huge int
	for _, f := range frames {
		switch {
		case f.Time == 0:
			continue
		case f.Time < 150*time.Microsecond: // 7 fps or more if these are seconds
			tiny++
		case f.Time >= 2*time.Second: // 500 fps or less if these are microseconds
			huge++
		}
		measured++
	}
	switch {
	case 2*tiny > measured:
		return errors.New("the numbers look like seconds, not milliseconds; head the column frametime_s or frametime_ms to say which")
	case 2*huge > measured && measured >= 3:
		return errors.New("the numbers look like microseconds, not milliseconds; head the column frametime_us or frametime_ms to say which")
	}
	return nil
}

// looksCumulative reports whether the times rise for longer than chance allows.
func looksCumulative(frames []Frame) bool {
	rises, counting := 0, true
	for i, f := range frames[1:] {
		step := f.Time - frames[i].Time
		if step < 0 {
			return false
		}
		if step > 0 {
			rises++
		}
		counting = counting && step == time.Millisecond
	}
	if counting || 2*rises < len(frames) {
		return false // 1, 2, 3 is a test ramp; 16, 16, 16, 33 is a slowdown
	}
	first, last := frames[0].Time, frames[len(frames)-1].Time
	return rises >= 30 || rises >= 5 && last >= 2*first || rises >= 3 && first == 0
}
