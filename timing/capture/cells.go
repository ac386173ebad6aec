package capture

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// isGenerated reports whether a driver or an upscaler had a hand in the row.
func (p *parser) isGenerated() bool {
	if n, ok := parsePlain(p.cell(colMultiplier)); ok && n.value > 1 {
		return true
	}
	kind := p.cell(colFrameType)
	if kind == "" || kind == "Application" {
		return false
	}
	return !slices.Contains([]string{"", "application", "unknown", "unspecified", "notset", "repeated", "na"}, columnKey(kind))
}

// frameTime returns the row's frame time, if it has one.
func (p *parser) frameTime(generated bool) (d time.Duration, measured bool, err error) {
	limit := MaxFrameTime
	if p.cumulative {
		limit = math.MaxInt64 / 2
	}
	for _, part := range [...]role{colTime, colWait} {
		if p.index[part] == absent {
			continue
		}
		cell := p.cell(part)
		n, ok := parseNumber(cell)
		switch {
		case !ok && p.allowsNA && (isNA(cell) || generated && cell == ""):
			return 0, false, nil
		case !ok && strings.TrimSpace(cell) == "":
			return 0, false, errors.New("the frame time is missing")
		case !ok:
			return 0, false, fmt.Errorf("the frame time %s is not a number", quote(cell))
		case n.value < 0:
			return 0, false, fmt.Errorf("the frame time %s is negative", quote(cell))
		}
		if p.index[colRate] != absent {
			if err := p.settleUnit(n.value); err != nil {
				return 0, false, err
			}
		}
		ns := n.value * float64(p.unit)
		if ns > float64(limit-d) {
			return 0, false, errLongFrame(cell)
		}
		p.marks[part].add(n, cell, p.line)
		d += time.Duration(math.Round(ns))
	}
	if p.cumulative {
		return p.sinceTotal(d)
	}
	return d, true, nil
}

func errLongFrame(cell string) error {
	return fmt.Errorf("%s makes a frame longer than the limit of %d hours", quote(cell), MaxFrameTime/time.Hour)
}

// sinceTotal turns a running total into a frame time.
func (p *parser) sinceTotal(total time.Duration) (d time.Duration, measured bool, err error) {
	previous := p.total
	p.total = total
	switch {
	case previous == noTotal:
		return 0, false, nil
	case total < previous:
		return 0, false, fmt.Errorf(
			"the running time falls to %s, which makes a negative frame time; if these are times of single frames, head the column frametime_ms",
			quote(p.cell(colTime)))
	case total-previous > MaxFrameTime:
		return 0, false, errLongFrame(p.cell(colTime))
	}
	return total - previous, true, nil
}

// settleUnit finds the unit of a frame time from the rate beside it: their
// product is the number of units in a second. The rate may be an average, so
// after the first row only a close match changes the unit.
func (p *parser) settleUnit(frameTime float64) error {
	cell := strings.TrimSpace(p.cell(colRate))
	rate, ok := parseNumber(cell)
	if !ok && cell != "" && !notNumberPattern.MatchString(cell) {
		return fmt.Errorf("the frame rate %s is not a number", quote(cell))
	}
	product := rate.value * frameTime
	if product <= 0 {
		if !p.unitKnown { // whole thousands are microseconds
			p.unit = time.Millisecond
			if frameTime >= 1000 && frameTime == math.Trunc(frameTime) {
				p.unit = time.Microsecond
			}
		}
		return nil
	}
	for _, unit := range [...]time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond} {
		ratio := product / float64(time.Second/unit)
		if math.Abs(ratio-1) < 0.01 || !p.unitKnown && ratio > 1.0/32 && ratio < 32 {
			p.unit, p.unitKnown = unit, true
		}
	}
	return nil
}

// displayInterval returns the row's display interval, or 0 if the frame was not
// displayed. It is not ok if no screen could have done that.
func (p *parser) displayInterval() (d time.Duration, ok bool, err error) {
	cell := p.cell(colShown)
	if cell == "" || cell == "NA" {
		return 0, true, nil
	}
	if dropped := p.cell(colDropped); dropped != "" && dropped != "0" {
		if n, _ := parseNumber(dropped); n.value != 0 || columnKey(dropped) == "true" {
			return 0, true, nil
		}
	}
	n, ok := parseNumber(cell)
	if !ok && !isNA(cell) && strings.TrimSpace(cell) != "" {
		return 0, false, fmt.Errorf("the display interval %s is not a number", quote(cell))
	}
	ns := n.value * float64(time.Millisecond)
	if ns < 0 || ns > float64(MaxFrameTime) {
		return 0, false, nil
	}
	p.marks[colShown].add(n, cell, p.line)
	return time.Duration(math.Round(ns)), true, nil
}
