// A program of another module, which module.sh builds without cgo.
package main

import (
	"fmt"
	"time"

	"github.com/steplab/steplab/timing"
)

func main() {
	var loop timing.Loop
	fmt.Println(loop.Advance(100*time.Millisecond).Steps, "steps")
}
