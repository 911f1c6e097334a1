package pads

import (
	"time"

	"numberhunt/input"
)

// held has a bit for each target that is pressed.
type held uint32

func (h held) has(to target) bool { return h&(1<<to) != 0 }

// state is what the standard pad's controls are doing.
type state struct {
	held held
	x, y float32
}

// A pad is a connected device.
type pad struct {
	Device
	choice
	id       input.Joystick
	label    string // its name, fit to be shown
	hiddenBy string // a variable
	padLike  bool
	gone     bool

	seen      bool // it has been polled
	firstSeen time.Duration
	now, sent state
	chatter   chatterGuard
	listed    bool // the game has been told that it is there
	advised   bool // its owner has been told to set it up
	advisedAt time.Duration
	rawHeld   int // how many of its own buttons and hats were held at the last poll
}

// isRead is false for a device that cannot play, even after a setup.
func (p *pad) isRead() bool { return p.hiddenBy == "" && (p.found || p.padLike) }

func (p *pad) read() {
	r, next := p.Raw, state{}
	if p.stock {
		r = p.Stock
	}
	for to := range leftX {
		if p.mapping.sources[to].isHeld(r, p.now.held.has(to)) {
			next.held |= 1 << to
		}
	}
	next.x, next.y = p.mapping.sources[leftX].lean(r), p.mapping.sources[leftY].lean(r)
	p.now = next
}

// send appends the events that take the game from what it last heard to a new state.
func (p *pad) send(events []input.Event, next state) []input.Event {
	if next.x != p.sent.x || next.y != p.sent.y {
		events = append(events, input.Event{Kind: input.StickMoved, Joystick: p.id, X: next.x, Y: next.y})
	}
	// Last to first, so that a d-pad step comes before a press found by the same poll.
	for to := rightTrigger; to >= buttonA; to-- {
		event := input.Event{Kind: input.ControlUp, Joystick: p.id, Control: input.PadA + input.Control(to)}
		if next.held.has(to) {
			event.Kind = input.ControlDown
		}
		if next.held.has(to) != p.sent.held.has(to) {
			events = append(events, event)
		}
	}
	p.sent = next
	return events
}

// wasPressed reports a new press of any button or hat, for a pad with no mapping.
func (p *pad) wasPressed() bool {
	before := p.rawHeld
	p.rawHeld = 0
	for _, controls := range [...][]byte{p.Raw.Buttons, p.Raw.Hats} {
		for _, value := range controls {
			p.rawHeld += int(min(value, 1))
		}
	}
	return p.rawHeld > before
}
