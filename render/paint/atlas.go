package paint

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/steplab/steplab/scenes/ui"
)

// Glyphs and dots are kept at several offsets within a pixel, so that letters
// are spaced evenly and dots sit where the data says.
const (
	phaseBits = 2
	phases    = 1 << phaseBits
)

// An Atlas is a square picture that holds every mask drawn so far.
type Atlas struct {
	Side   int
	Pixels []uint32 // white in ARGB, with the mask as alpha

	faces  [ui.Styles]font.Face
	glyphs [ui.Styles][ui.Glyphs][phases]mask
	rings  map[[2]int32]mask
	dots   [maxDot][phases][phases]mask

	// Masks are packed left to right, on shelves.
	x, y, shelf int
	fresh       int // the first row changed since Fresh, or Side
	full        bool
}

// maxDot bounds a dot's radius, in phases: 64 pixels.
const maxDot = 64 * phases

// A mask is a piece of the atlas, and its offset from the point it is drawn at.
type mask struct {
	u, v, w, h, left, top int16
	made                  bool
}

func newAtlas(scale float64) *Atlas {
	side := 1024
	for float64(side) < 700*scale {
		side *= 2
	}
	a := &Atlas{Side: side, Pixels: make([]uint32, side*side), rings: make(map[[2]int32]mask, 128)}
	for style := range ui.Styles {
		a.faces[style] = style.Face(scale)
		a.faces[style].Glyph(fixed.Point26_6{}, '@') // sizes the face's buffers, ahead of any frame
		a.faces[style].Glyph(fixed.Point26_6{}, '%')
	}
	return a
}

// Fresh returns the rows that have changed since it was last called.
func (a *Atlas) Fresh() (from, to int) {
	from, a.fresh = a.fresh, a.Side
	return from, a.Rows()
}

// Rows is the number of rows in use.
func (a *Atlas) Rows() int { return a.y + a.shelf }

// add makes a mask that covers bounds, from each pixel's coverage. Once the
// atlas is full, masks are empty until the next frame starts a new one.
func (a *Atlas) add(bounds image.Rectangle, coverage func(x, y int) uint8) mask {
	w, h := bounds.Dx(), bounds.Dy()
	if a.x+w > a.Side {
		a.x, a.y, a.shelf = 0, a.Rows(), 0
	}
	if a.y+h > a.Side {
		a.full = true
		return mask{}
	}
	for y := range h {
		for x := range w {
			a.Pixels[(a.y+y)*a.Side+a.x+x] = uint32(coverage(x, y))<<24 | 0xffffff
		}
	}
	m := mask{int16(a.x), int16(a.y), int16(w), int16(h), int16(bounds.Min.X), int16(bounds.Min.Y), true}
	a.x, a.shelf, a.fresh = a.x+w, max(a.shelf, h), min(a.fresh, a.y)
	return m
}

func (a *Atlas) glyph(style ui.Style, glyph int, r rune, phase int) mask {
	m := &a.glyphs[style][glyph][phase]
	if !m.made {
		bounds, picture, origin, _, _ := a.faces[style].Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		alpha, ok := picture.(*image.Alpha)
		if !ok {
			bounds = image.Rectangle{}
		}
		*m = a.add(bounds, func(x, y int) uint8 { return alpha.AlphaAt(origin.X+x, origin.Y+y).A })
	}
	return *m
}

// ring is a circle's outline of a given width, or a disc if that is its radius.
func (a *Atlas) ring(radius, width int32) mask {
	m, made := a.rings[[2]int32{radius, width}]
	if !made {
		outer, inner := float64(radius), float64(radius-width)
		m = a.add(image.Rect(0, 0, int(2*radius), int(2*radius)), func(x, y int) uint8 {
			covered := disc(x, y, outer, outer, outer)
			if inner > 0 {
				covered -= disc(x, y, outer, outer, inner)
			}
			return covered
		})
		a.rings[[2]int32{radius, width}] = m
	}
	return m
}

// dot is a disc whose radius and centre are given in phases.
func (a *Atlas) dot(radius int32, phaseX, phaseY int) mask {
	m := &a.dots[min(radius, maxDot-1)][phaseX][phaseY]
	if !m.made {
		r, cx, cy := float64(radius)/phases, float64(phaseX)/phases, float64(phaseY)/phases
		bounds := image.Rect(int(math.Floor(cx-r)), int(math.Floor(cy-r)), int(math.Ceil(cx+r)), int(math.Ceil(cy+r)))
		*m = a.add(bounds, func(x, y int) uint8 { return disc(bounds.Min.X+x, bounds.Min.Y+y, cx, cy, r) })
	}
	return *m
}

// disc is how much of pixel x, y a disc covers.
func disc(x, y int, cx, cy, radius float64) uint8 {
	distance := math.Hypot(float64(x)+0.5-cx, float64(y)+0.5-cy)
	return uint8(255 * ui.Clamp(radius+0.5-distance, 0, 1))
}
