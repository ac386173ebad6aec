package ui

// An Event is one thing that the user did.
type Event struct {
	Kind  EventKind
	X, Y  float64 // of the pointer, for Move, Press and Release
	Turns int     // of the wheel; up is positive
	Key   Key
	Shift bool
}

// EventKind says which of an Event's fields matter.
type EventKind uint8

// The kinds of event.
const (
	None EventKind = iota
	Move
	Press
	Release
	Wheel
	Type
)

// A Key is a character, in lower case, or one of the constants.
type Key rune

// The keys that type no character.
const (
	KeyTab Key = -1 - iota
	KeyEnter
	KeyEscape
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyHome
	KeyEnd
	KeyF1
	KeyF11
	KeyF12
)
