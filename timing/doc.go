// Package timing runs a game loop at the right speed, smoothly, on any machine.
//
// Two types do the work, and their zero values are ready to use. A [Pacer]
// waits for the next frame and says how long the last one took. A [Loop] turns
// that time into simulation steps:
//
//	var pacer timing.Pacer // 60 frames a second
//	var loop timing.Loop   // 60 ticks a second, smoothed, clamped at 250 ms
//	for running {
//		frame := loop.Advance(pacer.Wait())
//		for range frame.Steps {
//			previous = current
//			current = update(current, frame.Step)
//		}
//		draw(timing.Lerp(previous, current, frame.Alpha))
//	}
//
// That loop is right for every [Strategy], so changing strategy, tick rate or
// clamp is one call to [Loop.Configure]. In an engine that paces frames itself,
// leave the pacer out and pass [Clock.Lap] to Advance.
//
// Fixed steps bring two small problems, and each has a type: a [Latch] keeps a
// key press until a step runs, and a [Blend] keeps the previous state beside
// the current one. [Stats] describes recent frames.
//
// The package is pure Go and allocates nothing in a frame. Its types belong to
// the goroutine that runs the loop, except that any goroutine may press a Latch.
package timing
