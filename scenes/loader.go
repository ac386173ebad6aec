package scenes

import (
	"path/filepath"
	"slices"
	"strings"
)

// A loader reads captures in the background, one at a time, so that neither a
// large file nor a heap of dropped ones holds the window up.
type loader struct {
	result chan loaded // nil unless a file is being read
	next   string      // the file dropped since then
	first  bool        // it is the file that the program was started with
	fatal  error       // why that one failed
}

type loaded struct {
	recording *Recording
	err       error
}

// Open replays a capture once it has been read. If it cannot be, the error is
// shown and the scene carries on.
func (a *App) Open(path string) {
	l := &a.loader
	if l.result != nil {
		l.next = path
		return
	}
	result := make(chan loaded, 1)
	l.result = result
	a.Notify("Reading "+filepath.Base(path)+"…", false)
	a.notice.left *= 1000 // until it is read
	go func() {
		recording, err := a.options.Load(path)
		result <- loaded{recording, err}
	}()
}

// OpenFirst is Open for a file named on the command line. Nothing plays until
// it has been read, and a failure becomes the app's Err.
func (a *App) OpenFirst(path string) {
	a.Open(path)
	a.loader.first = true
}

// Opening reports whether the file given to OpenFirst is still being read.
func (a *App) Opening() bool { return a.loader.first }

// collect acts on a file that has been read, if there is one.
func (l *loader) collect(a *App) {
	var got loaded
	select {
	case got = <-l.result:
	default:
		return
	}
	switch {
	case got.err == nil:
		a.adopt(got.recording)
		if _, replaying := a.scene.(*replay); replaying {
			a.paused = false
			a.restart()
		} else {
			a.open(&lessons[slices.Index(Names(), replayLesson.name)])
		}
	case l.first:
		l.fatal = got.err
	default:
		a.Notify(got.err.Error(), true)
	}
	next := l.next
	*l = loader{fatal: l.fatal}
	if next != "" {
		a.Open(next)
	}
}

// adopt makes a recording the one to replay, and shows its reader's notices.
func (a *App) adopt(r *Recording) {
	a.stage.recording, a.notice = r, notice{}
	if notices := r.capture.Notices; len(notices) > 0 {
		a.Notify(strings.Join(notices, " "), true)
	}
}
