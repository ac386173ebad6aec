package capture

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/words"
)

// compositor presents the desktop all the time, and often has the most frames.
const compositor = "dwm.exe"

// A label is the cells that say which stream a row belongs to.
type label struct{ application, process, swapChain string }

// A streamSet sorts rows into streams and picks one.
type streamSet struct {
	want    string             // the process asked for, or ""
	all     []*stream          // in order of appearance
	byID    map[string]*stream // by the longest form of the ID
	byLabel map[label]*stream  // spares most rows the work of making an ID

	lastLabel label
	last      *stream
}

func newStreamSet(want string) streamSet {
	return streamSet{want: strings.TrimSpace(want), byID: map[string]*stream{}, byLabel: map[label]*stream{}}
}

// find returns the stream of a row, making it if need be.
func (set *streamSet) find(l label, hasProcess bool) (*stream, error) {
	if set.last != nil && l == set.lastLabel {
		return set.last, nil
	}
	s := set.byLabel[l]
	if s == nil {
		var err error
		if s, err = set.identify(l, hasProcess); err != nil {
			return nil, err
		}
		if len(set.byLabel) < MaxStreams && len(l.application)+len(l.process)+len(l.swapChain) < 1<<10 {
			set.byLabel[label{strings.Clone(l.application), strings.Clone(l.process), strings.Clone(l.swapChain)}] = s
		}
	}
	set.last, set.lastLabel = s, l
	return s, nil
}

// identify is find for a label whose spelling is new.
func (set *streamSet) identify(l label, hasProcess bool) (*stream, error) {
	s := &stream{process: shortName(l.application), swapChain: shortName(address(l.swapChain))}
	s.Application, s.rounded = s.process, strings.Contains(s.swapChain, "e+")
	if hasProcess {
		var ok bool
		if s.process, ok = processID(l.process); !ok {
			return nil, fmt.Errorf("the process id %s is not a whole number", quote(l.process))
		}
	}
	s.ID = s.process
	if s.swapChain != "" {
		s.ID += ":" + s.swapChain
	}
	key := strings.ToLower(s.ID)
	if known := set.byID[key]; known != nil {
		return known, nil
	}
	if len(set.all) == MaxStreams {
		return nil, fmt.Errorf("the file has more than the limit of %d streams", MaxStreams)
	}
	s.wanted = set.want == "" || s.matches(set.want)
	set.byID[key] = s
	set.all = append(set.all, s)
	return s, nil
}

// shortName is printable, except that names which differ stay different.
func shortName(cell string) string {
	cell = strings.TrimSpace(cell)
	name := printable(cell, maxCellRunes)
	if strings.Contains(name, "…") {
		name += fmt.Sprintf("~%08x", crc32.ChecksumIEEE([]byte(cell)))
	}
	return name
}

// processID undoes a spreadsheet's formatting of an id, as in 9,208 or 9208.0.
func processID(cell string) (string, bool) {
	n, ok := parseNumber(cell)
	if n.doubtful {
		n.value = math.Round(n.value * 1000)
	}
	if !ok || n.value != math.Trunc(n.value) || math.Abs(n.value) > math.MaxUint32 {
		return "", false
	}
	return strconv.FormatInt(int64(n.value), 10), true
}

// address gives a swap chain's address one spelling.
func address(cell string) string {
	cell = strings.ToLower(strings.TrimSpace(cell))
	if digits, isHex := strings.CutPrefix(cell, "0x"); isHex {
		return "0x" + cmp.Or(strings.TrimLeft(digits, "0"), "0")
	}
	return cell
}

// matches reports whether want is the stream's ID, process or name. A lane such
// as fixed@60 also answers to fixed.
func (s *stream) matches(want string) bool {
	want = strings.ToLower(want)
	if process, swapChain, found := strings.Cut(want, ":"); found && strings.EqualFold(process+":"+address(swapChain), s.ID) {
		return true
	}
	name := strings.TrimSuffix(strings.ToLower(s.Application), ".exe")
	strategy, _, _ := strings.Cut(name, "@")
	return strings.EqualFold(want, s.ID) || want == s.process ||
		name != "" && slices.Contains([]string{name, strategy}, strings.TrimSuffix(want, ".exe"))
}

// restartClock is called where one file was appended to another.
func (set *streamSet) restartClock() {
	if set.last != nil {
		set.last.clockRuns = false
	}
}

// withFrames returns the streams that have any, most frames first.
func (set *streamSet) withFrames() []*stream {
	streams := slices.DeleteFunc(slices.Clone(set.all), func(s *stream) bool { return s.Frames == 0 })
	slices.SortStableFunc(streams, func(a, b *stream) int { return cmp.Compare(b.Frames, a.Frames) })
	return streams
}

// pick chooses a stream, of which there must be one, and lists the others.
func (set *streamSet) pick() (picked *stream, others []Stream, err error) {
	streams := set.withFrames()
	swapChains := map[string]int{}
	for _, s := range streams {
		swapChains[s.process]++
	}
	for _, s := range streams {
		if swapChains[s.process] == 1 {
			s.ID = s.process
		}
	}

	rank := func(s *stream) int {
		switch {
		case !s.wanted:
			return 0
		case set.want == "" && strings.EqualFold(s.Application, compositor):
			return 1
		case set.want != "" && strings.EqualFold(s.ID, set.want):
			return 3
		}
		return 2
	}
	picked = slices.MaxFunc(streams, func(a, b *stream) int { return cmp.Compare(rank(a), rank(b)) })
	if !picked.wanted {
		return nil, nil, fmt.Errorf("no process or lane matches %s; the file holds %s", quote(set.want), describe(streams))
	}
	for _, s := range streams {
		if s != picked {
			others = append(others, s.Stream)
		}
	}
	return picked, others, nil
}

// describe lists streams for a message.
func describe(streams []*stream) string {
	const most = 24
	if s := streams[0]; len(streams) == 1 && s.ID == "" && s.Application == "" {
		return "one unnamed stream of " + s.String()
	}
	return words.List(streams, most)
}
