// Package room makes phones into devices. It opens the server when asked, gives each phone one of
// phone1 to phone4, and keeps what its player has said of themselves. It knows nothing of the screens.
package room

import (
	"reflect"
	"time"

	"numberhunt/input"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/ui/qr"
)

// patience is how long a code may go unscanned before the players are told what to check.
const patience = 20 * time.Second

// Server is what a room needs of a phones.Server. No method may block.
type Server interface {
	URL() string
	HasOtherAddress() bool
	TryNextAddress() error
	Poll([]phones.Event) []phones.Event
	Show(phones.ID, view.State)
	Remove(phones.ID)
	Close()
}

// Listener is told what happens in a room, as it happens.
type Listener interface {
	Opened(url string)
	// Changed has input.NoDevice for a phone that is waiting for one.
	Changed(input.Device, Change)
	Heard(*Guest, view.Message)
}

// Change is what became of a phone, as the event log spells it.
type Change string

// The changes.
const (
	Joined Change = "joined"
	Lost   Change = "lost"
	Back   Change = "back"
	Left   Change = "left"
)

// Room is every phone that has joined. Until TurnOn it has no server, and does nothing.
type Room struct {
	// Code is the server's URL, to be scanned.
	Code qr.Code
	// Trouble is why the latest try at listening failed, or nil.
	Trouble error

	open     func() (Server, error)
	now      func() time.Duration
	listener Listener

	server   Server
	url      string
	shownAt  time.Duration // when the address was first shown
	wasFound bool          // by a phone, at this address
	everUsed bool
	guests   []*Guest // in the order of joining
	events   []phones.Event
}

// New returns a room that is off.
func New(open func() (Server, error), now func() time.Duration, listener Listener) *Room {
	return &Room{open: open, now: now, listener: listener}
}

// IsOn reports whether phones can join.
func (r *Room) IsOn() bool { return r.server != nil }

// IsNew reports whether no phone has come since the game started, so that the system may still ask about its firewall.
func (r *Room) IsNew() bool { return !r.everUsed }

// IsUnheard reports an address that has been on show for a good while, and that no phone has reached.
func (r *Room) IsUnheard() bool { return r.IsOn() && !r.wasFound && r.now()-r.shownAt >= patience }

// URL is empty while phones are off.
func (r *Room) URL() string { return r.url }

// TurnOn starts listening, or sets Trouble.
func (r *Room) TurnOn() {
	if r.IsOn() {
		return
	}
	server, err := r.open()
	if r.Trouble = err; err == nil {
		r.server = server
		r.invite()
	}
}

// HasOtherAddress reports whether TryNextAddress has one to try.
func (r *Room) HasOtherAddress() bool { return r.IsOn() && r.server.HasOtherAddress() }

// TryNextAddress moves to another of the computer's addresses, or sets Trouble.
func (r *Room) TryNextAddress() {
	if r.Trouble = r.server.TryNextAddress(); r.Trouble == nil {
		r.invite()
	}
}

func (r *Room) invite() {
	r.url = r.server.URL()
	r.Code, r.shownAt, r.wasFound = qr.New(r.url), r.now(), false
	r.listener.Opened(r.url)
}

// TurnOff lets every phone go, and stops listening.
func (r *Room) TurnOff() {
	r.Trouble = nil
	if !r.IsOn() {
		return
	}
	r.server.Close()
	leaving := r.guests
	r.server, r.guests, r.url, r.Code = nil, nil, "", qr.Code{}
	for _, g := range leaving {
		r.listener.Changed(g.Device, Left)
	}
}

// Show sends a phone its state, unless that is a copy of the card that it has.
func (r *Room) Show(g *Guest, state view.State) {
	if state == g.shown || state.Card != nil && state.Kit == g.shown.Kit && state.Seat == g.shown.Seat && reflect.DeepEqual(state.Card, g.shown.Card) {
		return
	}
	g.shown = state
	r.server.Show(g.id, state)
}
