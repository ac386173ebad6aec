package safefile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/safefile"
)

func writing(text string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, writeErr := io.WriteString(w, text)
		return errors.Join(writeErr, err)
	}
}

func expect(t *testing.T, path, text string, files int) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); string(got) != text || len(entries) != files {
		t.Errorf("the file holds %q, among %v", got, entries)
	}
}

func TestAFailureLeavesTheOldFileWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log.csv")
	if err := safefile.Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if err := safefile.Write(path, writing("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", 1)
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither, for an ordinary user")
	}
	folder := t.TempDir()
	path, link := filepath.Join(folder, "log.csv"), filepath.Join(folder, "link.csv")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link), safefile.Write(link, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	expect(t, path, "new", 2)
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestErrorsNameTheUsersPath(t *testing.T) {
	paths := []string{t.TempDir(), filepath.Join(t.TempDir(), "missing", "log.csv")}
	if runtime.GOOS == "linux" {
		paths = append(paths, "/dev/full")
	}
	for _, path := range paths {
		if err := safefile.Write(path, writing("text", nil)); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
			t.Errorf("%s gave %v", path, err)
		}
	}
}
