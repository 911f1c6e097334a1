package pads

import (
	"regexp"
	"slices"
	"strings"

	"numberhunt/input"
)

// A Legend is what is printed on a pad. The zero Legend is an Xbox pad's.
type Legend struct {
	Labels input.Layout
	lacks  held
}

// Has reports whether the pad has a button.
func (l Legend) Has(button input.Control) bool { return !l.lacks.has(target(button - input.PadA)) }

// A family is the pads that are printed alike.
type family struct {
	names  *regexp.Regexp
	labels input.Layout
	// Mappings go by position, as on an Xbox pad. Each swap puts two letters where this family prints them.
	swaps [][2]target
}

// labels lists a to rightstick, in the order of targetNames, and then the two triggers.
func labels(list string) input.Layout {
	layout := input.Layout{}
	for i, label := range strings.Split(list, "|") {
		if to := target(i); to >= dpadUp {
			i += int(leftTrigger - dpadUp)
		}
		layout[input.PadA+input.Control(i)] = label
	}
	return layout
}

var (
	mirrored = [][2]target{{buttonA, buttonB}, {buttonX, buttonY}}
	bAndX    = [][2]target{{buttonB, buttonX}}

	gameCube = family{regexp.MustCompile(`gamecube`), labels("A|B|X|Y|ZL|Z|Select|Start|Home|L3|R3|L|R"), bAndX}
	// The first family whose names match is the pad's.
	families = []family{
		{regexp.MustCompile(`xbox|x-box|arcade.*switch|switch.*arcade|n64|genesis`), nil, nil},
		gameCube,
		{regexp.MustCompile(`joy-con \(l\)|left joy-con`), labels("Down|Right|Left|Up|SL|SR|Select|-"), nil},
		{regexp.MustCompile(`joy-con \(r\)|right joy-con`), labels("A|B|X|Y|SL|SR|Home|+"), bAndX},
		{regexp.MustCompile(`switch|wii u|wii classic|8bitdo (pro [23]|lite|micro)`), labels("A|B|X|Y|L|R|-|+|Home|L3|R3|ZL|ZR"), mirrored},
		{regexp.MustCompile(`snes|super famicom|3ds|\b(sn|sf|sfc|fc|nes|f)30\b|8bitdo (zero|n30 pro)`), labels("A|B|X|Y|L|R|Select|Start|Home|L3|R3|L2|R2"), mirrored},
		{regexp.MustCompile(`\bps5\b|dualsense`), labels("Cross|Circle|Square|Triangle|L1|R1|Create|Options|PS|L3|R3|L2|R2"), nil},
		{regexp.MustCompile(`\bps4\b|dualshock 4`), labels("Cross|Circle|Square|Triangle|L1|R1|Share|Options|PS|L3|R3|L2|R2"), nil},
		{regexp.MustCompile(`\bps[123x]\b|playstation|dualshock`), labels("Cross|Circle|Square|Triangle|L1|R1|Select|Start|PS|L3|R3|L2|R2"), nil},
	}
	// Nobody knows what is printed on the two buttons that a setup has learned.
	learnedLabels = labels("Tap|||||||Pause")
)

// reletter makes A the button that is marked A, and so on, and works out the pad's legend.
// The community's lines for the pad, best first, say how it is usually named and mapped.
func (c *choice) reletter(device Device, community []Mapping) {
	var usual Mapping
	if len(community) > 0 {
		usual = community[0]
	}
	m, name := &c.mapping, c.mapping.name+" "+device.Name+" "+usual.name // Sony calls its own "Wireless Controller"
	var f family
	if at := slices.IndexFunc(families, func(f family) bool { return f.names.MatchString(strings.ToLower(name)) }); at >= 0 {
		f = families[at]
	}
	// Some lines go by the letters already: a player's who has swapped them, and those for the commonest GameCube adapters on Windows.
	byLetter := m.Origin != "" && m.sources[buttonA] == usual.sources[buttonB] ||
		f.names == gameCube.names && m.sources[buttonA].index == 1 && m.sources[buttonB].index == 2
	for _, swap := range f.swaps {
		if a, b := swap[0], swap[1]; !byLetter && m.has(a) && m.has(b) {
			m.sources[a], m.sources[b] = m.sources[b], m.sources[a]
		}
	}
	c.legend.Labels = f.labels
	if !m.has(buttonB) {
		c.legend.Labels = learnedLabels
	}
	for to := range leftX {
		if !m.has(to) || !c.stock && !m.sources[to].isOn(device.Raw) {
			c.legend.lacks |= 1 << to
		}
	}
}

// Legend is the zero Legend for a joystick that is not connected.
func (h *Hub) Legend(id input.Joystick) Legend {
	for _, p := range h.pads {
		if p.id == id {
			return p.legend
		}
	}
	return Legend{}
}
