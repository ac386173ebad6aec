package timing

// Interpolated is [Fixed], drawn between the last two states. Motion is smooth
// at any frame rate, and one tick old.
const Interpolated Strategy = "interpolated"

var interpolated = rule{
	name:    Interpolated,
	banks:   true,
	summary: "Fixed steps, drawn between the last two states: smooth at any frame rate, and one tick late.",
	pseudocode: `bank += min(time since the last frame, maxFrame)
while bank >= tick:
    previous = current; update(tick); bank -= tick
draw(lerp(previous, current, bank / tick))`,

	advance: (*Loop).accumulate,
}
