// Package film turns the lab's pictures into an animated GIF.
package film

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"github.com/steplab/steplab/scenes/ui"
)

// unchanged is the palette's transparent entry: the frame below shows through.
const unchanged = 0

// palette holds the theme's colours, each fading into white. Anti-aliased edges
// and tints lie on those ramps, so there is no need to dither.
func palette() color.Palette {
	colors := color.Palette{unchanged: color.RGBA{}}
	add := func(c ui.Color) {
		r, g, b := c.RGB()
		colors = append(colors, color.RGBA{r, g, b, 255})
	}
	add(ui.Paper)
	add(ui.Page)
	add(ui.Rule)
	const shades = 36
	for _, c := range []ui.Color{ui.Ink, ui.Muted, ui.Ghost, ui.Accent, ui.Alarm, ui.Blue, ui.Red} {
		for i := range shades {
			add(c.Tint(float64(i+1) / shades))
		}
	}
	return colors
}

// A Film collects frames. Each keeps only what differs from the one before.
type Film struct {
	gif     gif.GIF
	palette color.Palette
	nearest map[uint32]uint8
	shown   []uint8 // the picture so far, as palette indexes
}

// New starts a film of a size in pixels.
func New(size image.Point) *Film {
	f := &Film{palette: palette(), nearest: map[uint32]uint8{}, shown: make([]uint8, size.X*size.Y)}
	f.gif.Config = image.Config{ColorModel: f.palette, Width: size.X, Height: size.Y}
	return f
}

// Add appends a picture that differs from the last only within changed, and
// stays for a whole number of hundredths of a second.
func (f *Film) Add(picture *image.RGBA, changed image.Rectangle, stay time.Duration) {
	delay := int(stay / (10 * time.Millisecond))
	if changed.Empty() {
		f.gif.Delay[len(f.gif.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(changed, f.palette)
	var last uint32 // neighbours are mostly alike
	var index uint8
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		from := picture.Pix[picture.PixOffset(changed.Min.X, y):]
		to := frame.Pix[frame.PixOffset(changed.Min.X, y):]
		shown := f.shown[y*f.gif.Config.Width+changed.Min.X:][:changed.Dx()]
		for x := range shown {
			if pixel := binary.BigEndian.Uint32(from[4*x:]); pixel != last {
				last, index = pixel, f.index(pixel)
			}
			if shown[x] != index {
				shown[x], to[x] = index, index
			}
		}
	}
	f.gif.Image = append(f.gif.Image, frame)
	f.gif.Delay = append(f.gif.Delay, delay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
}

func (f *Film) index(pixel uint32) uint8 {
	index, known := f.nearest[pixel]
	if !known {
		index = uint8(f.palette.Index(color.RGBA{uint8(pixel >> 24), uint8(pixel >> 16), uint8(pixel >> 8), 255}))
		f.nearest[pixel] = index
	}
	return index
}

// Encode writes the film, to play in a loop.
func (f *Film) Encode(w io.Writer) error { return gif.EncodeAll(w, &f.gif) }
