package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/steplab/steplab/internal/safefile"
	"github.com/steplab/steplab/internal/words"
	"github.com/steplab/steplab/scenes/lane"
	"github.com/steplab/steplab/timing/capture"
)

// captureFlags name a capture, and a stream in it.
type captureFlags struct {
	File    string `arg:"" optional:"" help:"A frame-time capture, or - for standard input."`
	Process string `placeholder:"NAME" help:"The stream to read: a process's name or id, or a log's lane. The default is the game."`
}

// check refuses flags that make no sense together, before any work is done.
func (f *captureFlags) check(outputFlag, output string) error {
	if f.File == "" {
		if f.Process != "" {
			return errors.New("--process: needs a capture to pick from")
		}
		return nil
	}
	input, err := os.Stdin.Stat()
	if f.File != "-" {
		input, err = os.Stat(f.File)
	}
	if err != nil {
		return cannotRead(f.File, err)
	}
	if old, err := os.Stat(output); err == nil && old.Mode().IsRegular() && os.SameFile(input, old) {
		return fmt.Errorf("%s: %s is the capture being read; name another file", outputFlag, output)
	}
	return nil
}

func cannotRead(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func (f *captureFlags) name() string {
	if f.File == "-" {
		return "standard input"
	}
	return f.File
}

func (f *captureFlags) open() (*capture.Capture, error) {
	if f.File == "-" {
		return capture.Read(os.Stdin, f.name(), f.Process)
	}
	file, err := os.Open(f.File)
	if err != nil {
		return nil, cannotRead(f.File, err)
	}
	defer func() { _ = file.Close() }() // only read
	return capture.Read(file, f.name(), f.Process)
}

// read reads the capture and says what was picked from it.
func (j *job) read(f *captureFlags) (*capture.Capture, error) {
	var c *capture.Capture
	done := make(chan error, 1)
	go func() { // a pipe can block for ever, and Ctrl-C must still work
		var err error
		c, err = f.open()
		done <- err
	}()
	select {
	case <-j.ctx.Done():
		return nil, context.Cause(j.ctx)
	case err := <-done:
		if err != nil {
			return nil, err
		}
	}

	if len(c.Others) > 0 {
		const most = 12
		j.say(fmt.Sprintf("Picked %v. The file also holds %s; --process picks another.", c.Stream, words.List(c.Others, most)))
	}
	for _, notice := range c.Notices {
		j.say(f.name() + ": " + notice)
	}
	return c, nil
}

// withLog calls run with a log, or with nil if there is no path. After Ctrl-C
// the rows so far are kept; after a failure, the old file is.
func (j *job) withLog(path string, run func(*lane.Log) error) error {
	switch path {
	case "":
		return run(nil)
	case "-":
		return errors.New("--log: want the name of a file")
	}
	var interrupted error
	err := safefile.Write(path, func(w io.Writer) error {
		log := lane.NewLog(w)
		if err := run(log); j.ctx.Err() != nil && errors.Is(err, context.Cause(j.ctx)) {
			interrupted = err
		} else if err != nil {
			return err
		}
		return log.Flush()
	})
	return cmp.Or(err, interrupted)
}
