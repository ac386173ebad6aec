package render

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/steplab/steplab/scenes"
)

// screenshots saves pictures in the background, one at a time.
type screenshots struct {
	saving sync.WaitGroup
	saved  chan savedShot // nil unless one is being saved
}

type savedShot struct {
	path string
	err  error
}

func (s *screenshots) take(app *scenes.App, size image.Point) {
	if s.saved != nil {
		return
	}
	picture, err := snapshot(app, size)
	saved := make(chan savedShot, 1)
	s.saved = saved
	s.saving.Go(func() {
		var path string
		if err == nil {
			path, err = saveNew(screenshotFolder(), time.Now().Format("steplab-2006-01-02-150405"), picture)
		}
		saved <- savedShot{path, err}
	})
}

// report tells the user once a picture is saved, and says whether it did.
func (s *screenshots) report(app *scenes.App) bool {
	select {
	case shot := <-s.saved:
		if s.saved = nil; shot.err != nil {
			app.Notify("No screenshot: "+shot.err.Error(), true)
		} else {
			app.Notify("Saved "+shot.path, false)
		}
		return true
	default:
		return false
	}
}

func snapshot(app *scenes.App, size image.Point) (*image.RGBA, error) {
	offscreen, err := NewOffscreen(size)
	if err != nil {
		return nil, err
	}
	defer offscreen.Close()
	app.Dismiss()
	picture, _, err := offscreen.Draw(app)
	return picture, err
}

// screenshotFolder is the working folder. A macOS app starts in the root, which
// nobody can write to, so that means home.
func screenshotFolder() string {
	folder, err := os.Getwd()
	if err != nil || filepath.Dir(folder) == folder {
		folder, _ = os.UserHomeDir()
	}
	return folder
}

// saveNew writes a PNG under the first free name, never over another file.
func saveNew(folder, name string, picture image.Image) (string, error) {
	path := filepath.Join(folder, name+".png")
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, n))
			continue
		}
		if err != nil {
			return "", err
		}
		if err := errors.Join(png.Encode(file, picture), file.Close()); err != nil {
			_ = os.Remove(path) // half a picture is no use
			return "", err
		}
		return path, nil
	}
}
