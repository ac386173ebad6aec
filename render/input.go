package render

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/steplab/steplab/scenes"
	"github.com/steplab/steplab/scenes/ui"
)

var namedKeys = map[sdl.Keycode]ui.Key{
	sdl.K_TAB:      ui.KeyTab,
	sdl.K_RETURN:   ui.KeyEnter,
	sdl.K_KP_ENTER: ui.KeyEnter,
	sdl.K_ESCAPE:   ui.KeyEscape,
	sdl.K_LEFT:     ui.KeyLeft,
	sdl.K_RIGHT:    ui.KeyRight,
	sdl.K_UP:       ui.KeyUp,
	sdl.K_DOWN:     ui.KeyDown,
	sdl.K_HOME:     ui.KeyHome,
	sdl.K_END:      ui.KeyEnd,
	sdl.K_F1:       ui.KeyF1,
	sdl.K_F11:      ui.KeyF11,
	sdl.K_F12:      ui.KeyF12,
	sdl.K_SPACE:    ' ',
}

// poll handles every waiting event. The binding reuses one buffer for all of
// them, so each is copied before the next is read.
func (w *Window) poll(app *scenes.App) {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		w.stir()
		switch e := event.(type) {
		case *sdl.QuitEvent:
			w.quit = true
		case *sdl.WindowEvent:
			w.changed(app, e.Event)
		case *sdl.RenderEvent:
			if e.Type == sdl.RENDER_DEVICE_RESET { // the GPU has lost our texture
				w.canvas.detach()
				w.stale = true
			}
		case *sdl.DropEvent:
			if e.Type == sdl.DROPFILE {
				app.Open(e.File)
			}
		default:
			if input := translate(event, w.density); input.Kind != ui.None {
				w.handle(app, input)
			}
		}
	}
	if w.shots.report(app) {
		w.stir()
	}
}

func (w *Window) changed(app *scenes.App, how uint8) {
	switch how {
	case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
		w.minimised = true
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SHOWN:
		w.minimised = false
		w.canvas.sheet.Invalidate()
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.handle(app, ui.Event{Kind: ui.Release}) // another window will get the real one
	case sdl.WINDOWEVENT_EXPOSED:
		w.canvas.sheet.Invalidate()
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		w.stale = true
	case sdl.WINDOWEVENT_MOVED:
		// Another display may have another rate and density.
		w.readRefresh()
		w.stale = w.stale || w.gpu
	}
}

func (w *Window) handle(app *scenes.App, input ui.Event) {
	if input.Kind == ui.Press || input.Kind == ui.Release {
		_ = sdl.CaptureMouse(input.Kind == ui.Press) // where it fails, a drag just ends at the window's edge
	}
	switch app.Handle(input) {
	case scenes.Quit:
		w.quit = true
	case scenes.FullScreen:
		const full = sdl.WINDOW_FULLSCREEN_DESKTOP
		if err := w.window.SetFullscreen(full &^ w.window.GetFlags()); err != nil {
			app.Notify("No full screen: "+err.Error(), true)
		}
	case scenes.Screenshot:
		w.shots.take(app, w.canvas.size)
	case scenes.Nothing:
	}
}

// translate turns mouse and keyboard events into the app's. SDL gives the
// pointer in the window's units, and the app wants pixels.
func translate(event sdl.Event, density float64) ui.Event {
	switch e := event.(type) {
	case *sdl.MouseMotionEvent:
		return ui.Event{Kind: ui.Move, X: float64(e.X) * density, Y: float64(e.Y) * density}
	case *sdl.MouseButtonEvent:
		kind := ui.Release
		if e.State == sdl.PRESSED {
			kind = ui.Press
		}
		if e.Button == sdl.BUTTON_LEFT {
			return ui.Event{Kind: kind, X: float64(e.X) * density, Y: float64(e.Y) * density}
		}
	case *sdl.MouseWheelEvent:
		return ui.Event{Kind: ui.Wheel, Turns: int(e.Y)}
	case *sdl.KeyboardEvent:
		if key := pressedKey(e); key != 0 {
			return ui.Event{Kind: ui.Type, Key: key, Shift: e.Keysym.Mod&sdl.KMOD_SHIFT != 0}
		}
	case *sdl.TextInputEvent:
		// Digits and signs come as text, which is right on every keyboard layout.
		if typed := e.Text[0]; e.Text[1] == 0 && strings.IndexByte("123456789[].+=-?/", typed) >= 0 {
			return ui.Event{Kind: ui.Type, Key: ui.Key(typed)}
		}
	}
	return ui.Event{}
}

// pressedKey returns the letter or named key that went down, or zero.
func pressedKey(e *sdl.KeyboardEvent) ui.Key {
	if e.State != sdl.PRESSED || e.Keysym.Mod&(sdl.KMOD_CTRL|sdl.KMOD_ALT|sdl.KMOD_GUI) != 0 {
		return 0
	}
	key, code := namedKeys[e.Keysym.Sym], e.Keysym.Scancode
	switch sym := e.Keysym.Sym; {
	case sym >= 'a' && sym <= 'z':
		key = ui.Key(sym)
	case sym > 0x7f && code >= sdl.SCANCODE_A && code <= sdl.SCANCODE_Z:
		key = 'a' + ui.Key(code-sdl.SCANCODE_A) // another alphabet: go by the key's place
	}
	moves := key == ui.KeyLeft || key == ui.KeyRight || key == ui.KeyUp || key == ui.KeyDown || key == ui.KeyTab
	if e.Repeat != 0 && !moves {
		return 0
	}
	return key
}
