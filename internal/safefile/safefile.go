// Package safefile writes a file so that a failure leaves the old one whole.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write gives fill a new file beside path, and moves it to path once it is
// complete. Links are followed and permissions kept. A pipe or a device has no
// contents to lose, and is written directly.
func Write(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil {
		// Replacing needs no right to write to the file, but should.
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return failed(path, err)
		}
		if !old.Mode().IsRegular() || isDescriptor(path) {
			return finish(path, file, fill(named{path, file}))
		}
		_ = file.Close() // nothing was written
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}

	draft := filepath.Join(filepath.Dir(target), ".steplab-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return failed(path, err)
	}
	defer func() { _ = os.Remove(draft) }() // gone already, unless something failed
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err = fill(named{path, file}); err == nil {
		err = failed(path, file.Sync())
	}
	if err := finish(path, file, err); err != nil {
		return err
	}
	return failed(path, os.Rename(draft, target))
}

// isDescriptor reports whether path names a file that the shell has opened.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/")
}

// finish closes the file and returns the first error.
func finish(path string, file *os.File, err error) error {
	if closeErr := file.Close(); err == nil {
		return failed(path, closeErr)
	}
	return err
}

// named reports write errors under the user's name for the file, not the draft's.
type named struct {
	path string
	file *os.File
}

func (n named) Write(p []byte) (int, error) {
	written, err := n.file.Write(p)
	return written, failed(n.path, err)
}

func failed(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
