package pads

import (
	"slices"
	"strings"
	"unicode"

	"numberhunt/internal/text/words"
)

// A target is a control of the standard pad. Those before leftX are in the order of input.PadA and its followers.
type target int

const (
	buttonA target = 0
	buttonB target = 1
	buttonX target = 2
	buttonY target = 3
	start   target = 7
)

const (
	dpadUp target = 11 + iota
	dpadRight
	dpadDown
	dpadLeft
	leftTrigger
	rightTrigger
	leftX
	leftY
	targetCount
)

var (
	targetNames = [targetCount]string{"a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "guide", "leftstick", "rightstick",
		"dpup", "dpright", "dpdown", "dpleft", "lefttrigger", "righttrigger", "leftx", "lefty"}
	// Arcade pads map half a stick to a switch. The d-pad means the same here.
	halfSticks = map[string]target{"-leftx": dpadLeft, "+leftx": dpadRight, "-lefty": dpadUp, "+lefty": dpadDown}
	platforms  = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}
)

// A Mapping says which of a device's own controls is which control of the standard pad.
type Mapping struct {
	Origin string // the player's file or variable that it came from, if any

	guid    GUID
	name    string
	sources [targetCount]source
}

// ParseMapping reads a line in SDL's format. It reports false for a comment, a blank line,
// or a line that is for another system than goos.
func ParseMapping(line, goos string) (m Mapping, applies bool, err error) {
	parts := strings.Split(strings.TrimSpace(line), ",")
	first := squeeze(parts[0])
	isBlank := len(parts) == 1 && first == ""
	if isBlank || strings.HasPrefix(first, "#") || slices.Contains([]string{"xinput", "default", "hidapi"}, first) || forAnotherPlatform(parts, goos) {
		return Mapping{}, false, nil
	}
	guid, ok := parseGUID(first, goos)
	switch {
	case !ok:
		return Mapping{}, false, words.PadLineHasNoGUID
	case len(parts) < 3:
		return Mapping{}, false, words.PadLineIsCutShort
	}
	m = Mapping{guid: guid, name: plainName(parts[1])}
	err = m.readSources(parts[2:])
	return m, err == nil, err
}

func squeeze(part string) string { return strings.ToLower(strings.Join(strings.Fields(part), "")) }

func forAnotherPlatform(parts []string, goos string) bool {
	return slices.ContainsFunc(parts[min(2, len(parts)):], func(part string) bool {
		named, ok := strings.CutPrefix(squeeze(part), "platform:")
		return ok && named != squeeze(platforms[goos])
	})
}

// plainName makes a device's name fit in a sentence, and in one field of a line.
func plainName(name string) string {
	const longest = 40
	pieces := strings.FieldsFunc(strings.ToValidUTF8(name, ""), func(r rune) bool { return r == ',' || r == ' ' || !unicode.IsPrint(r) })
	letters := []rune(strings.Join(pieces, " "))
	if len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return string(letters)
}

func (m *Mapping) readSources(parts []string) error {
	for _, part := range parts {
		name, text, paired := strings.Cut(squeeze(part), ":")
		to, isHalfStick := halfSticks[name]
		if !isHalfStick {
			to = target(slices.Index(targetNames[:], name))
		}
		switch {
		case !paired && name != "":
			return words.PadPartIsNoPair(part)
		case text == "" || to < 0 || isHalfStick && m.has(to):
			continue
		}
		from, ok := parseSource(text)
		if !ok {
			return words.PadPartHasNoSource(part)
		}
		m.sources[to] = from
	}
	if m.sources == [targetCount]source{} {
		return words.PadLineMapsNothing
	}
	return nil
}

// Line is the mapping in SDL's format, with no line ending.
func (m Mapping) Line(goos string) string {
	parts := []string{string(m.guid), m.name}
	for to := range targetCount {
		if m.has(to) {
			parts = append(parts, targetNames[to]+":"+m.sources[to].String())
		}
	}
	return strings.Join(append(parts, "platform:"+platforms[goos], ""), ",")
}

func (m *Mapping) has(to target) bool { return m.sources[to].kind != noSource }

// A fit is how well a mapping suits a device.
type fit int

const (
	noFit      fit = iota // it is for a device of quite another shape
	unplayable            // the device has its controls, but they are too few to move and tap with
	nearFit               // the device lacks a few controls, and can play without them
	wholeFit
)

func (m *Mapping) fit(r Reading) fit {
	named, missing := 0, 0
	for to := range targetCount {
		if m.has(to) {
			named++
		}
		if m.has(to) && !m.sources[to].isOn(r) {
			missing++
		}
	}
	allOn := func(first, last target) bool {
		return !slices.ContainsFunc(m.sources[first:last+1], func(s source) bool { return !s.isOn(r) })
	}
	taps := slices.ContainsFunc(m.sources[buttonA:buttonY+1], func(s source) bool { return s.isOn(r) })
	plays := taps && (allOn(dpadUp, dpadLeft) || allOn(leftX, leftY))
	switch {
	case missing == 0 && plays:
		return wholeFit
	case missing == 0:
		return unplayable
	case plays && 3*missing <= named:
		return nearFit
	}
	return noFit
}

// stockMapping reads Device.Stock.
func stockMapping() Mapping {
	m := Mapping{name: "a standard pad"}
	for to := range leftTrigger {
		m.sources[to] = source{kind: button, index: int(to)}
	}
	for to, axis := range map[target]int{leftX: 0, leftY: 1, leftTrigger: 4, rightTrigger: 5} {
		m.sources[to] = source{kind: wholeAxis, index: axis}
	}
	return m
}
