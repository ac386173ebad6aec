// Steplab is a desktop lab for game-loop timing. Run it with --help for its
// commands, or import its timing package for the loop itself.
package main

import (
	"os"

	"github.com/steplab/steplab/internal/cli"
)

func main() { os.Exit(cli.Main()) }
