package paint

import (
	"image"
	"iter"
	"math/bits"
)

// damage finds what changed between two frames. The picture is cut into tiles,
// and each tile hashes the quads that touch it.
type damage struct {
	widthBits, heightBits int // a tile's size, as powers of two
	size                  image.Point

	hashes, before [][columns]uint64
	dirty          []uint64 // a bit for each tile, a word for each row
}

// columns makes a row of tiles fit one word.
const columns = 64

func newDamage(size image.Point) damage {
	widthBits := max(bits.Len(uint(size.X-1)/columns), 4)
	d := damage{widthBits: widthBits, heightBits: widthBits - 1, size: size}
	rows := (size.Y-1)>>d.heightBits + 1
	d.hashes, d.before, d.dirty = make([][columns]uint64, rows), make([][columns]uint64, rows), make([]uint64, rows)
	return d
}

// tiles returns the rows and columns that q touches: none if it is off the sheet.
func (d *damage) tiles(q *Quad) (top, bottom, left, right int) {
	left, right = max(int(q.X), 0)>>d.widthBits, (min(int(q.X+q.W), d.size.X)-1)>>d.widthBits
	if left > right {
		return 0, -1, 0, 0
	}
	return max(int(q.Y), 0) >> d.heightBits, (min(int(q.Y+q.H), d.size.Y) - 1) >> d.heightBits, left, right
}

// Invalidate forgets the last frame, so that all of the next counts as changed.
func (s *Sheet) Invalidate() { clear(s.damage.hashes) }

// Compare ends the frame and finds how it differs from the one before.
func (s *Sheet) Compare() {
	const prime1, prime2 = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	d := &s.damage
	d.hashes, d.before = d.before, d.hashes
	clear(d.hashes)
	for i := range s.quads {
		q := &s.quads[i]
		place := uint64(uint16(q.X)) | uint64(uint16(q.Y))<<16 | uint64(uint16(q.W))<<32 | uint64(uint16(q.H))<<48
		look := uint64(q.Color) | uint64(uint16(q.U))<<32 | uint64(uint16(q.V))<<48
		if q.Masked {
			look |= 1 << 24
		}
		hash := bits.RotateLeft64(place*prime1, 31) ^ look*prime2
		top, bottom, left, right := d.tiles(q)
		for row := top; row <= bottom; row++ {
			tiles := d.hashes[row][left : right+1]
			for t := range tiles {
				tiles[t] = (bits.RotateLeft64(tiles[t], 27) ^ hash) * prime1
			}
		}
	}
	for row := range d.dirty {
		d.dirty[row] = 0
		for column := range columns {
			if d.hashes[row][column] != d.before[row][column] {
				d.dirty[row] |= 1 << column
			}
		}
	}
}

// Quads returns the whole frame.
func (s *Sheet) Quads() []Quad { return s.quads }

// Changed yields just enough of the frame to bring the last one up to date.
func (s *Sheet) Changed() iter.Seq[Quad] {
	return func(yield func(Quad) bool) {
		for i := range s.quads {
			if !s.damage.clip(&s.quads[i], yield) {
				return
			}
		}
	}
}

// ChangedAreas yields the parts of the picture that Changed paints.
func (s *Sheet) ChangedAreas() iter.Seq[Quad] {
	return func(yield func(Quad) bool) {
		s.damage.clip(&Quad{W: int32(s.size.X), H: int32(s.size.Y)}, yield)
	}
}

// clip yields the parts of q that lie on changed tiles.
func (d *damage) clip(q *Quad, yield func(Quad) bool) bool {
	top, bottom, left, right := d.tiles(q)
	span := uint64(2)<<right - 1<<left
	for row := top; row <= bottom; row++ {
		dirty, first := d.dirty[row]&span, row
		for row < bottom && d.dirty[row+1]&span == dirty {
			row++
		}
		for dirty != 0 {
			from := bits.TrailingZeros64(dirty)
			to := from + bits.TrailingZeros64(^(dirty >> from))
			dirty &^= 1<<to - 1

			part := *q
			part.X, part.Y = max(q.X, int32(from<<d.widthBits)), max(q.Y, int32(first<<d.heightBits))
			part.W = min(q.X+q.W, int32(to<<d.widthBits)) - part.X
			part.H = min(q.Y+q.H, int32((row+1)<<d.heightBits)) - part.Y
			part.U, part.V = q.U+int16(part.X-q.X), q.V+int16(part.Y-q.Y)
			if !yield(part) {
				return false
			}
		}
	}
	return true
}
