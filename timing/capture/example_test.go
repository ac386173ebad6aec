package capture_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/steplab/steplab/timing/capture"
)

func ExampleRead() {
	const file = `Application,ProcessID,MsBetweenPresents,MsBetweenDisplayChange
game.exe,4120,16.5,16.7
dwm.exe,880,16.7,16.7
game.exe,4120,9.25,NA
game.exe,4120,24.1,33.3
`
	c, err := capture.Read(strings.NewReader(file), "run.csv", "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Format, c.Stream, "beside", c.Others)
	for _, f := range c.Frames {
		fmt.Println("took", f.Time, "shown after", f.Shown)
	}
	// Output:
	// PresentMon game.exe (id 4120, 3 frames) beside [dwm.exe (id 880, 1 frame)]
	// took 16.5ms shown after 16.7ms
	// took 9.25ms shown after 0s
	// took 24.1ms shown after 33.3ms
}
