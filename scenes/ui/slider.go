package ui

import (
	"math"
	"slices"
)

// Number is what a slider can hold.
type Number interface{ ~int | ~int64 | ~float64 }

// Stops are the values that a slider can take, in rising order. They are spaced
// evenly along its track, so it is fine wherever they are close together.
type Stops[T Number] []T

// Then adds stops up to last, a given step apart.
func (s Stops[T]) Then(last, step T) Stops[T] {
	for s[len(s)-1] < last {
		s = append(s, s[len(s)-1]+step)
	}
	return s
}

// Nudge returns the stop that is a number of places from v, which need not be a
// stop itself.
func (s Stops[T]) Nudge(v T, by int) T {
	i, exact := slices.BinarySearch(s, v)
	if by > 0 && !exact {
		i--
	}
	next := s[Clamp(i+by, 0, len(s)-1)]
	if by == 0 || by > 0 != (next > v) {
		return v // already at the end, or past it
	}
	return next
}

// share is how far along the track v lies, from 0 to 1.
func (s Stops[T]) share(v T) float64 {
	i, _ := slices.BinarySearch(s, v)
	i = Clamp(i, 1, len(s)-1)
	between := Clamp(float64(v-s[i-1])/float64(s[i]-s[i-1]), 0, 1)
	return (float64(i-1) + between) / float64(len(s)-1)
}

const knobSize = 16.0

// Slider sets a value by drag, click, wheel or arrows. Reading is the value as
// the user should see it.
func (u *UI) Slider[T Number](r Rect, label, reading string, value *T, stops Stops[T]) {
	touch, track := u.Control(r), sliderTrack(r)
	if touch.Dragging {
		share := Clamp((touch.X-track.X)/track.W, 0, 1)
		*value = stops[int(math.Round(share*float64(len(stops)-1)))]
	}
	*value = stops.Nudge(*value, touch.Nudge)

	line := r.CutTop(r.H - knobSize - 2)
	u.Label(line, Body, Ink, Left, label)
	u.Label(line, Strong, Accent, Right, reading)

	filled := track.W * stops.share(*value)
	u.Fill(track.Inset(-knobSize/2, 0), 2, Rule)
	u.Fill(Rect{r.X, track.Y, filled + knobSize/2, track.H}, 2, Accent)
	knob := Square(track.X+filled, track.MidY(), knobSize)
	fill := Paper
	if touch.Hovered {
		fill = Accent.Tint(0.2)
	}
	u.Fill(knob, knobSize/2, fill)
	u.Outline(knob, knobSize/2, 2, Accent)
}

// SliderMark marks a value on the track of the slider in r, and names it below.
func (u *UI) SliderMark[T Number](r Rect, below Rect, name string, value T, stops Stops[T]) {
	track := sliderTrack(r)
	x := track.X + track.W*stops.share(value)
	u.Fill(Rect{x - 1, track.MidY() - 7, 2, 17}, 0, Alarm)
	width := Small.Width(name)
	below.X, below.W = Clamp(x-width/2, below.X, below.Right()-width), width
	u.Label(below, Small, Alarm, Left, name)
}

func sliderTrack(r Rect) Rect { return r.CutBottom(knobSize+2).Inset(knobSize/2, 0).Band(4) }
