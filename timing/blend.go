package timing

// Float is any floating-point type.
type Float interface{ ~float32 | ~float64 }

// Lerp returns the value to draw, given the states before and after the latest
// step and the frame's Alpha.
func Lerp[T Float](previous, current T, alpha float64) T {
	// The inner conversion forbids a fused multiply-add, which only some
	// processors have, so every machine gets the same bits.
	return current + T((current-previous)*T(alpha-1)) //nolint:unconvert // see above
}

// A Blend is one coordinate of something that moves in steps and is drawn
// between them. The zero Blend rests at 0.
type Blend[T Float] struct {
	Previous, Current T
}

// Move records the result of a step. Call it in every step, even at rest.
func (b *Blend[T]) Move(to T) { b.Previous, b.Current = b.Current, to }

// Teleport puts the value somewhere without passing through the places between,
// as for a respawn or a wrap around the screen.
func (b *Blend[T]) Teleport(to T) { b.Previous, b.Current = to, to }

// At returns the value to draw for a frame's Alpha.
func (b *Blend[T]) At(alpha float64) T { return Lerp(b.Previous, b.Current, alpha) }
