package capture

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// A role is what a column means to the reader.
type role int

const (
	colTime        role = iota // the frame time
	colWait                    // a second part of the frame time
	colShown                   // the display interval
	colDropped                 // 1 if the frame was never displayed
	colApplication             // the process name or the lane
	colProcess                 // the process id
	colSwapChain               // the swap chain's address
	colFrameType               // who made the frame: the game or a frame generator
	colMultiplier              // frames presented for each that the game made
	colRate                    // frames per second, which gives away the unit of colTime
	colIndex                   // the frame's number
	colClock                   // time since the start, to check the frame times against
	colFreeText                // the first of the columns that a row may lack or overrun
	roles
)

// columnNames gives each role its column, spelled as by [columnKey].
type columnNames [roles]string

// A format is one tool's way to lay out frames.
type format struct {
	name      string
	columns   columnNames
	needs     []role        // the columns, besides colTime, that identify the format
	clockUnit time.Duration // of colClock

	forward    bool // a row's times run up to the next frame, not from the previous one
	cumulative bool // colTime is a running total
	allowsNA   bool // a row may have NA for a frame time
	homeMade   bool // people print such files themselves, so the unit is in doubt
}

// formats is tried in order; the first whose columns are all there is used.
var formats = []format{
	presentMon(format{
		columns:   columnNames{colTime: "msbetweenpresents", colShown: "msbetweendisplaychange", colClock: "timeinseconds"},
		clockUnit: time.Second,
	}),
	presentMon(format{
		columns:   columnNames{colTime: "frametime", colShown: "displayedtime", colClock: "cpustarttime"},
		needs:     []role{colApplication},
		clockUnit: time.Millisecond,
		forward:   true,
	}),
	presentMon(format{
		columns: columnNames{colTime: "frametime", colShown: "displayedtime"},
		needs:   []role{colShown},
		forward: true,
	}),
	presentMon(format{
		columns:   columnNames{colTime: "cpubusy", colWait: "cpuwait", colShown: "displayedtime", colClock: "cpustarttime"},
		needs:     []role{colWait},
		clockUnit: time.Millisecond,
		forward:   true,
	}),
	{
		name:    "Steplab log",
		columns: columnNames{colTime: "dtms", colApplication: "lane", colIndex: "frame"},
		needs:   []role{colApplication},
	},
	{
		name:      "MangoHud",
		columns:   columnNames{colTime: "frametime", colRate: "fps", colClock: "elapsed"},
		needs:     []role{colRate},
		clockUnit: time.Nanosecond,
	},
	{
		name:       "FRAPS",
		columns:    columnNames{colTime: "timems", colIndex: "frame"},
		needs:      []role{colIndex},
		cumulative: true,
	},
}

// presentMon adds what all versions of PresentMon, and the tools built on it, share.
func presentMon(f format) format {
	f.name = "PresentMon"
	f.allowsNA = true
	f.columns[colApplication] = "application"
	f.columns[colProcess] = "processid"
	f.columns[colSwapChain] = "swapchainaddress"
	f.columns[colDropped] = "dropped"
	f.columns[colFrameType] = "frametype"
	f.columns[colMultiplier] = "framegenmultiplier"
	f.columns[colFreeText] = "motherboard" // OCAT describes the machine in its first row only
	return f
}

// list is the format of last resort. Its time column has no fixed name.
var list = format{
	name: "list",
	// A home-made table may have anything in its other columns, but if it
	// has these then they mean what they do in PresentMon.
	columns:  columnNames{colIndex: "frame", colProcess: "processid", colSwapChain: "swapchainaddress"},
	homeMade: true,
}

// notCaptures are files that people mistake for captures, and what to tell them.
var notCaptures = []struct {
	start *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`), "this is JSON, which is not read; in CapFrameX, set the capture file mode to JSON + CSV and capture again"},
	{regexp.MustCompile(`^(PK\x03\x04|\x1f)`), "this is a workbook or an archive; save it as CSV, or unpack it"},
	{regexp.MustCompile(`(?i)^\W*0[.,]1% Min FPS`), "this is a MangoHud summary, which holds no frames; use the file beside it without _summary in its name"},
	{regexp.MustCompile(`(?i)^\W*Frames\W+Time \(ms\)\W+Min`), "this is a FRAPS summary, which holds no frames; use the frametimes file"},
}

// columnKey reduces a column name to its letters and digits, in lower case.
func columnKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// absent is the index of a column that the file does not have.
const absent = -1

// locate finds the format's columns among the keys of a header.
func (f *format) locate(keys []string) (index [roles]int, ok bool) {
	for r, name := range f.columns {
		index[r] = absent
		if name != "" {
			index[r] = slices.Index(keys, name)
		}
	}
	missing := func(r role) bool { return index[r] == absent }
	return index, !missing(colTime) && !slices.ContainsFunc(f.needs, missing)
}
