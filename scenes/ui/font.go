package ui

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// A Style is a typeface at a size.
type Style uint8

// The styles. Digits have one width in each, so changing numbers hold still.
const (
	Body Style = iota
	Strong
	Small
	Heading // over a group of controls, in capitals
	Title
	Figure // a number that matters
	Code
	Styles // how many there are
)

var styles = [Styles]struct {
	ttf  []byte
	size float64
}{
	Body:    {goregular.TTF, 14},
	Strong:  {gomedium.TTF, 14},
	Small:   {goregular.TTF, 12},
	Heading: {gobold.TTF, 11},
	Title:   {gomedium.TTF, 18},
	Figure:  {gomedium.TTF, 19},
	Code:    {gomono.TTF, 13},
}

// Size is the height of the type.
func (s Style) Size() float64 { return styles[s].size }

// LineHeight is the distance between two baselines.
func (s Style) LineHeight() float64 { return s.Size() * 1.35 }

// Face returns the style's typeface at a number of pixels per point.
func (s Style) Face(scale float64) font.Face {
	parsed, err := opentype.Parse(styles[s].ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: s.Size() * scale, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// Glyphs is the number of runes that can be drawn: Latin, Greek and Cyrillic,
// then a few signs. Any other rune is drawn as a question mark.
const Glyphs = alphabets + len(signs)

const alphabets = 0x460

var signs = [...]rune{'–', '’', '…', '←', '↑', '→', '↓', '−'}

// Glyph returns a rune's number, below [Glyphs], and the rune to draw for it.
func Glyph(r rune) (int, rune) {
	if r >= ' ' && r < alphabets {
		return int(r), r
	}
	for i, sign := range signs {
		if sign == r {
			return alphabets + i, r
		}
	}
	return '?', '?'
}

var advances = sync.OnceValue(func() *[Styles][Glyphs]float32 {
	// Measuring large keeps rounding out, so layout is the same at any scale.
	const scale = 16
	var table [Styles][Glyphs]float32
	for s := range Styles {
		face := s.Face(scale)
		for i := range Glyphs {
			r := rune(i)
			if i >= alphabets {
				r = signs[i-alphabets]
			}
			advance, _ := face.GlyphAdvance(r)
			table[s][i] = float32(advance) / 64 / scale
		}
	}
	return &table
})

// Advances holds the distance from the start of each glyph to the start of the next.
func (s Style) Advances() *[Glyphs]float32 { return &advances()[s] }

// Width measures a line of text.
func (s Style) Width(text string) float64 {
	table, width := s.Advances(), float32(0)
	for _, r := range text {
		glyph, _ := Glyph(r)
		width += table[glyph]
	}
	return float64(width)
}
