package film_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/film"
	"github.com/steplab/steplab/scenes/ui"
)

func TestAFilmPlaysBackWhatWasAdded(t *testing.T) {
	bounds := image.Rect(0, 0, 40, 30)
	picture, reel := image.NewRGBA(bounds), film.New(bounds.Max)
	paint := func(r image.Rectangle, c ui.Color) {
		red, green, blue := c.RGB()
		draw.Draw(picture, r, image.NewUniform(color.RGBA{red, green, blue, 255}), image.Point{}, draw.Src)
	}
	paint(bounds, ui.Page)
	reel.Add(picture, bounds, 20*time.Millisecond)
	reel.Add(picture, image.Rectangle{}, 20*time.Millisecond)
	paint(image.Rect(12, 12, 15, 15), ui.Red)
	reel.Add(picture, image.Rect(10, 10, 20, 20), 20*time.Millisecond)

	var file bytes.Buffer
	if err := reel.Encode(&file); err != nil {
		t.Fatal(err)
	}
	played, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(bounds)
	for _, frame := range played.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	if !bytes.Equal(screen.Pix, picture.Pix) || !slices.Equal(played.Delay, []int{4, 2}) {
		t.Errorf("the last picture differs, or the delays %v are wrong", played.Delay)
	}
}
