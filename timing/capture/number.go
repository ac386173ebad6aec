package capture

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A number is a cell's value and how it was written.
type number struct {
	value float64
	mark  byte // the decimal mark, or 0
	// doubtful is set for the likes of 1,234, whose mark could group thousands.
	doubtful bool
}

// parseNumber reads a finite number with either decimal mark. Its digits may be
// grouped, and it may have a sign, an exponent or "ms" after it.
func parseNumber(cell string) (number, bool) {
	if n, ok := parsePlain(cell); ok {
		return n, true
	}
	cell = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(cell), "ms"))
	if n, ok := parsePlain(cell); ok || !strings.ContainsAny(cell, "0123456789") {
		return n, ok
	}
	for _, style := range numberStyles {
		m := style.pattern.FindStringSubmatch(cell)
		if m == nil {
			continue
		}
		sign, whole, fraction, exponent := m[1], columnKey(m[2]), m[3], m[4]
		value, err := strconv.ParseFloat(sign+whole+"."+fraction+exponent, 64)
		n := number{value: value}
		if fraction != "" {
			n.mark = style.mark
		}
		return n, err == nil
	}
	return number{}, false
}

var numberStyles = []struct {
	mark    byte
	pattern *regexp.Regexp
}{
	{'.', regexp.MustCompile(`^([+-]?)(\d*|[1-9]\d{0,2}(?:[,'’\p{Zs}]\d{3})+)(?:\.(\d+))?([eE][+-]?\d+)?$`)},
	{',', regexp.MustCompile(`^([+-]?)(\d*|[1-9]\d{0,2}(?:[.'’\p{Zs}]\d{3})+)(?:,(\d+))?([eE][+-]?\d+)?$`)},
}

// parsePlain reads digits with at most one mark among them, which is nearly
// every cell. A float64 holds a day to a hundredth of a nanosecond, so rounding
// the result gives the exact nanosecond.
func parsePlain(cell string) (number, bool) {
	if cell == "" || len(cell) > 18 { // more digits could overflow
		return number{}, false
	}
	digits, point := readDigits(0, cell)
	if point == len(cell) {
		return number{value: float64(digits)}, true
	}
	if point == 0 || cell[point] != '.' && cell[point] != ',' {
		return number{}, false
	}
	digits, decimals := readDigits(digits, cell[point+1:])
	if decimals == 0 || point+1+decimals < len(cell) {
		return number{}, false
	}
	return number{
		value:    float64(digits) / math.Pow10(decimals),
		mark:     cell[point],
		doubtful: decimals == 3 && point <= 3 && cell[0] != '0',
	}, true
}

// readDigits appends the digits that start s to value, and counts them.
func readDigits(value int64, s string) (int64, int) {
	for i := range len(s) {
		digit := s[i] - '0'
		if digit > 9 {
			return value, i
		}
		value = value*10 + int64(digit)
	}
	return value, len(s)
}

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// isNA reports whether a cell says that nothing was measured.
func isNA(cell string) bool {
	cell = strings.TrimSpace(cell)
	return strings.EqualFold(cell, "NA") || strings.EqualFold(cell, "N/A")
}

// A markTally checks that a column's doubtful numbers were rightly read as
// fractions. Among 16,667 and 16,683 a cell 1,234 is a little over one; among
// 16.7 and 16.6, or 16 and 17, it may well be a thousand.
type markTally struct {
	dot, comma markUse
	whole      int
}

type markUse struct {
	cells, doubtful int
	line            int // of the first doubtful cell
	cell            string
}

func (t *markTally) add(n number, cell string, line int) {
	use := &t.dot
	switch n.mark {
	case 0:
		if n.value != 0 {
			t.whole++
		}
		return
	case ',':
		use = &t.comma
	}
	use.cells++
	if n.doubtful {
		if use.doubtful++; use.doubtful == 1 {
			use.line, use.cell = line, cell
		}
	}
}

func (t *markTally) check() error {
	// Programs print dots, so whole numbers cast doubt on commas only.
	if err := t.comma.check(t.dot, t.whole); err != nil {
		return err
	}
	return t.dot.check(t.comma, 0)
}

func (u markUse) check(other markUse, whole int) error {
	if u.doubtful == 0 || u.cells > u.doubtful {
		return nil
	}
	if other.cells == other.doubtful && other.cells+whole < u.cells {
		return nil
	}
	return atLine(u.line, fmt.Errorf(
		"%s could have a decimal mark or a thousands separator; save the file with one decimal mark and no thousands separators", quote(u.cell)))
}
