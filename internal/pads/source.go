package pads

import (
	"fmt"
	"regexp"
	"strconv"
)

// A Reading is the state of a device's controls, in the order in which the system lists them.
type Reading struct {
	Buttons []byte    // not 0 while held
	Hats    []byte    // a bit for each of up, right, down and left
	Axes    []float32 // from -1 to 1
}

func (r Reading) sameShape(other Reading) bool {
	return len(r.Buttons) == len(other.Buttons) && len(r.Hats) == len(other.Hats) && len(r.Axes) == len(other.Axes)
}

type sourceKind int

const (
	noSource sourceKind = iota
	button
	hat
	wholeAxis
	upperHalf // of an axis
	lowerHalf
)

// A source is one of a device's own controls.
type source struct {
	kind     sourceKind
	index    int
	bits     byte // of a hat
	inverted bool // of an axis
}

var sourcePattern = regexp.MustCompile(`^(?:b(\d{1,3})|h(\d)\.(\d{1,2})|([+-]?)a(\d{1,2})(~?))$`)

// parseSource reads SDL's notation, such as "b3", "h0.4" or "-a1".
func parseSource(text string) (source, bool) {
	parts := sourcePattern.FindStringSubmatch(text)
	number := func(part int) int {
		n, _ := strconv.Atoi(parts[part]) // the pattern has checked it
		return n
	}
	switch {
	case parts == nil:
		return source{}, false
	case parts[1] != "":
		return source{kind: button, index: number(1)}, true
	case parts[2] != "":
		return source{kind: hat, index: number(2), bits: byte(number(3))}, true
	}
	kinds := map[string]sourceKind{"": wholeAxis, "+": upperHalf, "-": lowerHalf}
	return source{kind: kinds[parts[4]], index: number(5), inverted: parts[6] != ""}, true
}

func (s source) String() string {
	formats := [...]string{button: "b%d", hat: "h%d", wholeAxis: "a%d", upperHalf: "+a%d", lowerHalf: "-a%d"}
	text := fmt.Sprintf(formats[s.kind], s.index)
	switch {
	case s.kind == hat:
		return fmt.Sprintf("%s.%d", text, s.bits)
	case s.inverted:
		return text + "~"
	}
	return text
}

func (s source) isAxis() bool { return s.kind >= wholeAxis }

func (s source) isSwitch() bool { return s.kind == button || s.kind == hat }

func (s source) isOn(r Reading) bool {
	switch s.kind {
	case noSource:
		return false
	case button:
		return s.index < len(r.Buttons)
	case hat:
		return s.index < len(r.Hats)
	default:
		return s.index < len(r.Axes)
	}
}

// level is how far the control is pressed, from 0 to 1. The source must be on the device.
func (s source) level(r Reading) (level float32) {
	switch {
	case s.kind == button && r.Buttons[s.index] != 0, s.kind == hat && r.Hats[s.index]&s.bits != 0:
		level = 1
	case s.kind == wholeAxis:
		level = (r.Axes[s.index] + 1) / 2
	case s.kind == upperHalf:
		level = r.Axes[s.index]
	case s.kind == lowerHalf:
		level = -r.Axes[s.index]
	}
	if s.inverted {
		level = 1 - level
	}
	return min(max(level, 0), 1)
}

// An axis presses above the middle, which is where some triggers report until they are first
// touched. It lets go lower down, so that one which trembles on the line presses once.
const (
	pressLevel   = 0.6
	releaseLevel = 0.45
)

func (s source) isHeld(r Reading, wasHeld bool) bool {
	return s.isOn(r) && (s.level(r) > pressLevel || wasHeld && s.level(r) > releaseLevel)
}

// lean is a stick's position from -1 to 1.
func (s source) lean(r Reading) float32 {
	if !s.isOn(r) {
		return 0
	}
	return 2*s.level(r) - 1
}
