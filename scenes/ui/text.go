package ui

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// Align is where a line sits in its rectangle.
type Align float64

// Each alignment is the share of the spare width that goes to the left.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Label draws one line, centred vertically in r.
func (u *UI) Label(r Rect, style Style, c Color, align Align, text string) {
	const capHeight = 0.72
	spare := r.W - style.Width(text)
	if spare < -0.5 {
		u.overflow(text)
	}
	u.Text(r.X+spare*float64(align), r.MidY()+style.Size()*capHeight/2, style, c, text)
}

// Word draws a line at the left of r, and cuts it and a gap off r.
func (u *UI) Word(r *Rect, style Style, c Color, text string, gap float64) {
	u.Label(*r, style, c, Left, text)
	r.CutLeft(style.Width(text) + gap)
}

// Paragraph draws text from the top of r, wrapped to its width.
func (u *UI) Paragraph(r Rect, style Style, c Color, text string) {
	for text != "" {
		var line string
		line, text = wrap(style, r.W, text)
		if r.H < style.LineHeight()-1 {
			u.overflow(line)
			return
		}
		u.Label(r.CutTop(style.LineHeight()), style, c, Left, line)
	}
}

// Height measures a paragraph.
func (s Style) Height(width float64, text string) (height float64) {
	for ; text != ""; height += s.LineHeight() {
		_, text = wrap(s, width, text)
	}
	return height
}

// wrap splits off the first line, at a space if there is one.
func wrap(style Style, width float64, text string) (line, rest string) {
	end := fitting(style, width, text)
	if end == len(text) {
		return text, ""
	}
	if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	return text[:max(end, first)], text[max(end, first):]
}

// fitting returns how many bytes of text fit in a width.
func fitting(style Style, width float64, text string) int {
	advances := style.Advances()
	for i, r := range text {
		glyph, _ := Glyph(r)
		if width -= float64(advances[glyph]); width < 0 {
			return i
		}
	}
	return len(text)
}

// Elide shortens text that may be of any length, such as a file's name.
func (u *UI) Elide(style Style, width float64, text string) string {
	if style.Width(text) <= width {
		return text
	}
	return u.Join(text[:fitting(style, width-style.Width("…"), text)], "…")
}

// Format puts numbers into text without allocating. Each {d} takes the next
// number with d decimals, and {} with the few that its size deserves. Like that
// of Join, the result is valid until the next Begin.
func (u *UI) Format(format string, numbers ...float64) string {
	start := len(u.scratch)
	for _, n := range numbers {
		before, rest, _ := strings.Cut(format, "{")
		u.scratch = append(u.scratch, before...)
		var decimals string
		decimals, format, _ = strings.Cut(rest, "}")
		u.scratch = appendNumber(u.scratch, n, decimals)
	}
	u.scratch = append(u.scratch, format...)
	return u.since(start)
}

func appendNumber(text []byte, n float64, decimals string) []byte {
	if decimals == "" {
		return strconv.AppendFloat(text, math.Round(n*100)/100, 'f', -1, 64)
	}
	digits := int(decimals[0] - '0')
	if math.Abs(n)*math.Pow10(digits) < 0.5 {
		n = 0 // never "-0"
	}
	return strconv.AppendFloat(text, n, 'f', digits, 64)
}

// Join puts strings together without allocating.
func (u *UI) Join(parts ...string) string {
	start := len(u.scratch)
	for _, part := range parts {
		u.scratch = append(u.scratch, part...)
	}
	return u.since(start)
}

func (u *UI) since(start int) string {
	return unsafe.String(unsafe.SliceData(u.scratch[start:]), len(u.scratch)-start)
}

// Time formats milliseconds, as seconds where they are many.
func (u *UI) Time(ms float64) string {
	switch size := math.Abs(ms); {
	case size < 99.95:
		return u.Format("{1} ms", ms)
	case size < 999.5:
		return u.Format("{0} ms", ms)
	case size < 99950:
		return u.Format("{1} s", ms/1000)
	default:
		return u.Format("{0} s", ms/1000)
	}
}

func (u *UI) overflow(text string) {
	if u.OnOverflow != nil {
		u.OnOverflow(text)
	}
}
