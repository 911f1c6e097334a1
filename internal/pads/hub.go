// Package pads turns the devices that a system calls joysticks into standard pads. It finds each
// one's mapping, keeps out the copies of a pad, and learns the mapping of a pad that nobody knows.
package pads

import (
	"cmp"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/text/words"
)

// Config makes a Hub.
type Config struct {
	GOOS     string
	Mappings []Mapping // the player's own; later ones win
	Hidden   Hidden
}

// A Hub holds the connected devices. All of its use must be on one goroutine.
type Hub struct {
	Warn    func(words.Notice) // tells the player of trouble with a pad, during Poll
	Learned func(Mapping)      // hears the result of each setup, during Poll

	library  library
	hidden   Hidden
	pads     []*pad
	pairs    []pair
	setup    *Setup
	events   []input.Event
	warnings []words.Notice
}

// NewHub returns a hub with nothing connected.
func NewHub(config Config) *Hub {
	return &Hub{
		Warn: func(words.Notice) {}, Learned: func(Mapping) {},
		library: library{goos: config.GOOS, players: config.Mappings}, hidden: config.Hidden,
	}
}

// Connect adds a device. The next Poll tells the game of it.
func (h *Hub) Connect(id input.Joystick, device Device) {
	h.Disconnect(id)
	device.GUID = h.library.guidOf(device)
	p := &pad{Device: device, id: id, label: plainName(device.Name), hiddenBy: h.hidden.by(cmp.Or(device.SDLsGUID, device.GUID))}
	if p.hiddenBy == "" && !p.isPartOfAnother() {
		p.choice, p.padLike = h.library.choose(device), p.looksLikeAPad()
	}
	h.pads = append(h.pads, p)
	h.pairUp(p)
	h.warnOfMisfit(p)
}

// pairUp starts watching for twins of a pad that has just got its mapping.
func (h *Hub) pairUp(p *pad) {
	h.unpair(p)
	for _, other := range h.pads {
		if other != p && p.found && other.found && mayBeTwins(other, p) {
			h.pairs = append(h.pairs, pair{first: other, second: p})
		}
	}
}

func (h *Hub) unpair(p *pad) {
	h.pairs = slices.DeleteFunc(h.pairs, func(t pair) bool { return t.first == p || t.second == p })
}

// Disconnect removes a device, if there is one with this id.
func (h *Hub) Disconnect(id input.Joystick) {
	at := slices.IndexFunc(h.pads, func(p *pad) bool { return p.id == id })
	if at < 0 {
		return
	}
	p := h.pads[at]
	p.gone, p.Raw, p.Stock = true, Reading{}, Reading{} // the system is about to free their memory
	h.list(p, false)
	h.unpair(p)
	h.pads = slices.Concat(h.pads[:at], h.pads[at+1:]) // a new slice, as Poll may be partway through the old
}

// NeedsPolling reports whether any device is being read.
func (h *Hub) NeedsPolling() bool { return slices.ContainsFunc(h.pads, (*pad).isRead) }

// Poll reads the devices, and returns what has changed. The events have no
// times, and are valid until the next call of any method.
func (h *Hub) Poll(now time.Duration) []input.Event {
	for _, p := range h.pads {
		if p.isRead() && !p.gone {
			p.Refresh()
			p.read()
		}
	}
	for i := len(h.pairs) - 1; i >= 0; i-- {
		if !h.pairs[i].compare(now) {
			h.pairs = slices.Delete(h.pairs, i, i+1)
		}
	}
	h.advanceSetup(now)
	for _, p := range h.pads {
		if p.found {
			h.report(p, now)
		} else {
			h.advise(p, now)
		}
	}
	for _, warning := range h.warnings {
		h.Warn(warning)
	}
	events := h.events
	h.events, h.warnings = h.events[:0], nil
	return events
}

func (h *Hub) report(p *pad, now time.Duration) {
	isEcho, isProvenEcho := false, false
	for i := range h.pairs {
		if t := &h.pairs[i]; t.echo == p {
			isEcho, isProvenEcho = true, isProvenEcho || t.isProven()
		}
	}
	if !p.seen {
		p.seen, p.sent = true, p.now // the button that woke a wireless pad is not a press
		kind, _ := p.GUID.model()
		p.chatter.start(now, p.now.held, kind == switchPro && h.library.goos != "linux")
	}
	if p.chatter.watch(now, p.now.held) {
		h.warnings = append(h.warnings, words.PadChatters(p.label))
	}
	if isEcho || p.chatter.muted || h.setup.isFor(p) {
		h.events = p.send(h.events, state{})
		h.list(p, !isProvenEcho && !p.chatter.muted)
		return
	}
	h.list(p, true)
	h.events = p.send(h.events, p.now)
}

// list tells the game that a pad is there, or that it is not, if that is news.
func (h *Hub) list(p *pad, listed bool) {
	kind := input.PadRemoved
	if listed {
		kind = input.PadAdded
	}
	if p.listed != listed {
		p.listed = listed
		id := input.PadID{Serial: p.Serial, Model: string(p.GUID) + p.Name, Port: p.Port}
		h.events = append(h.events, input.Event{Kind: kind, Joystick: p.id, Pad: id})
	}
}
