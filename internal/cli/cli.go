// Package cli is the command line: one file for each command, and the flags,
// input and output that they share.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/steplab/steplab/render"
	"github.com/steplab/steplab/scenes"
)

// The packages set these with the linker's -X flag.
var (
	version string
	dialogs string // "on" where the program is started with no terminal
)

const description = `A lab for game-loop timing.

Examples:

  steplab                                    open the window
  steplab --scene spiral --step-cost 12ms    start on a scene, with a setting
  steplab capture.csv                        replay a player's frame times
  steplab compare --fps 60,30,10             every loop on three machines
  steplab compare capture.csv                every loop on a capture
  steplab tune capture.csv --step-cost 2ms   which tick rate and clamp to use
  steplab record --scene spiral -o s.gif     a scene for a slide

The window takes --scene, --strategy, --duration, --log, --process and --no-panel: see steplab window --help. Its scenes are ${scenes}. The strategies are ${strategies}.`

type commands struct {
	Window  windowCommand  `cmd:"" default:"withargs" help:"Open the window. This is the default, so the word can be left out."`
	Compare compareCommand `cmd:"" help:"Run loops side by side, at steady frame rates or on a capture. Needs no display."`
	Tune    tuneCommand    `cmd:"" help:"Recommend a loop, tick rate and max frame for a capture. Needs no display."`
	Record  recordCommand  `cmd:"" help:"Draw a scene to a PNG or an animated GIF. Needs no display."`

	Settings settingFlags     `embed:"" group:"Settings (a scene may open on its own)"`
	Version  kong.VersionFlag `help:"Print the version."`
}

// A job is what every command is given.
type job struct {
	ctx      context.Context
	settings *settingFlags
	stdout   io.Writer
	stderr   io.Writer
}

// Exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
	exitPipeClosed  = 141
)

// Main runs the command in os.Args and returns its exit code. Call it on the
// main goroutine.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a reader that leaves early must not cost the user their log

	var cli commands
	parser := kong.Must(&cli,
		kong.Name("steplab"), kong.Description(description),
		kong.WithHyphenPrefixedParameters(true), // so that -5ms is a bad value, not an unknown flag
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"version": "steplab " + buildVersion(), "scenes": strings.Join(scenes.Names(), ", "), "strategies": strategyNames()},
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		return fail(err, exitUsage)
	}
	switch err := command.Run(&job{ctx, &cli.Settings, os.Stdout, os.Stderr}); {
	case err == nil:
		return 0
	case errors.Is(err, syscall.EPIPE):
		return exitPipeClosed
	case ctx.Err() != nil && errors.Is(err, context.Cause(ctx)):
		return fail(err, exitInterrupted)
	default:
		return fail(err, exitFailed)
	}
}

func fail(err error, code int) int {
	message := printable(err.Error())
	fmt.Fprintln(os.Stderr, "steplab:", message)
	if dialogs == "on" && code != exitInterrupted {
		render.ShowError(message)
	}
	return code
}

// say writes a message for the user, apart from the results.
func (j *job) say(message string) { _, _ = fmt.Fprintln(j.stderr, printable(message)) }

// printable makes text that may hold a file's name safe for a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, text)
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.1.0-dev"
}
