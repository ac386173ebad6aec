package timing

import "time"

// Variable runs one step as long as the last frame, however long that was. The
// speed is right, but no two machines compute the same game.
const Variable Strategy = "variable"

var variable = rule{
	name:    Variable,
	summary: "One step as long as the last frame: the speed is right, but every machine plays a different game.",
	pseudocode: `dt = time since the last frame
update(dt)  // any length at all
draw(current)`,

	advance: func(l *Loop, dt time.Duration) Frame {
		if dt == 0 {
			return Frame{Alpha: 1}
		}
		l.stepped += dt
		return Frame{Steps: 1, Step: dt, Alpha: 1}
	},
}
