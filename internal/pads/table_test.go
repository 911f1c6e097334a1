package pads

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"numberhunt/input"
	"numberhunt/internal/text/words"
)

const (
	xbox360GUID = "030000005e0400008e02000014010000"
	seriesGUID  = "050000005e040000130b000022050000"
	sonyGUID    = "030000004c050000cc09000011810000"
	steamGUID   = "03000000de280000ff11000001000000"
	oddGUID     = "03000000edfe00000100000001000000"
	pollEvery   = 10 * time.Millisecond
)

func device(name string, guid GUID, buttons, hats int, axes ...float32) Device {
	return Device{Name: name, GUID: guid, Raw: Reading{make([]byte, buttons), make([]byte, hats), axes}, Refresh: func() {}}
}

func xboxLike(name string, guid GUID) Device { return device(name, guid, 11, 1, 0, 0, -1, 0, 0, -1) }
func series(guid GUID) Device {
	return device("Xbox Wireless Controller", guid, 15, 1, 0, 0, 0, 0, -1, -1)
}
func sony() Device { return device("Wireless Controller", sonyGUID, 13, 1, 0, 0, -1, 0, 0, -1) }

// reporter is what testing.T and rapid.T share.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A table is a hub with a clock, which notes all that the hub says.
type table struct {
	*Hub
	t        reporter
	now      time.Duration
	events   []input.Event
	heard    []string
	warnings []words.Notice
	learned  []Mapping
}

func newTable(t reporter, hidden Hidden, lines ...string) *table {
	config := Config{GOOS: "linux", Hidden: hidden}
	for _, line := range lines {
		m, applies, err := ParseMapping(line, "linux")
		if !applies {
			t.Fatalf("%s: %v", line, err)
		}
		m.Origin = "the file"
		config.Mappings = append(config.Mappings, m)
	}
	b := &table{Hub: NewHub(config), t: t}
	b.Warn = func(sentence words.Notice) { b.warnings = append(b.warnings, sentence) }
	b.Learned = func(m Mapping) { b.learned = append(b.learned, m) }
	return b
}

func (b *table) plug(id input.Joystick, d Device) Reading {
	b.Connect(id, d)
	b.wait(pollEvery)
	return d.Raw
}

func (b *table) wait(length time.Duration) {
	for end := b.now + length; b.now < end; {
		b.now += pollEvery
		for _, e := range b.Poll(b.now) {
			b.events = append(b.events, e)
			switch e.Kind {
			case input.PadAdded:
				b.heard = append(b.heard, fmt.Sprint(e.Joystick, " added"))
			case input.PadRemoved:
				b.heard = append(b.heard, fmt.Sprint(e.Joystick, " removed"))
			case input.ControlDown:
				b.heard = append(b.heard, fmt.Sprint(e.Joystick, " ", e.Control))
			case input.StickMoved:
				b.heard = append(b.heard, fmt.Sprintf("%d stick %v %v", e.Joystick, e.X+0, e.Y+0))
			default:
			}
		}
	}
}

// tap moves a control for a tenth of a second, and puts it back.
func tap[Value byte | float32](b *table, control *Value, to Value) {
	for _, value := range []Value{to, *control} {
		*control = value
		b.wait(100 * time.Millisecond)
	}
}

// expect checks all that the game has heard since the last time.
func (b *table) expect(wanted ...string) {
	b.t.Helper()
	if !slices.Equal(b.heard, wanted) {
		b.t.Fatalf("the game heard %q, not %q; the devices are\n%s", b.heard, wanted, strings.Join(b.Describe(), "\n"))
	}
	b.heard = nil
}

func (b *table) expectWarnings(wanted ...words.Notice) {
	b.t.Helper()
	if !slices.Equal(b.warnings, wanted) {
		b.t.Fatalf("the player was told %q, not %q", b.warnings, wanted)
	}
	b.warnings = nil
}
