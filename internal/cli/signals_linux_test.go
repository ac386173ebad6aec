package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAClosedPipeStillLeavesTheLog(t *testing.T) {
	d := &desk{t: t, folder: t.TempDir()}
	// Two streams, so that there is a message to write before the log is begun.
	const frames = "Application,ProcessID,MsBetweenPresents\na,1,16\na,1,17\nb,2,16\n"
	d.must(os.WriteFile(filepath.Join(d.folder, "capture.csv"), []byte(frames), 0o600))
	reader, writer, err := os.Pipe()
	d.must(err)
	d.must(reader.Close())

	program := d.command("steplab", "compare", "capture.csv", "--log", "log.csv")
	program.Stdout, program.Stderr = writer, writer
	if _ = program.Run(); program.ProcessState.ExitCode() != exitPipeClosed {
		t.Errorf("it ended with %v", program.ProcessState)
	}
	d.must(writer.Close())
	if result := compare(t, filepath.Join(d.folder, "log.csv")); result.Source.Frames != 2 {
		t.Errorf("the log reads as %+v", result.Source)
	}
}

func TestCtrlCKeepsWholeRowsOfAComparison(t *testing.T) {
	d := &desk{t: t, folder: t.TempDir()}
	program := d.command("steplab", "compare", "--duration", "8760h", "--log", "log.csv")
	d.background(program)
	d.await("the log's draft", func() bool { return exists(filepath.Join(d.folder, ".steplab-*")) })
	d.must(program.Process.Signal(os.Interrupt))
	if _ = program.Wait(); program.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("it ended with %v", program.ProcessState)
	}
	if result := compare(t, filepath.Join(d.folder, "log.csv")); result.Source.Frames < 1000 || result.Source.Max > 16.7 {
		t.Errorf("the log reads as %+v", result.Source)
	}
}
