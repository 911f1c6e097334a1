package playtest

import (
	"fmt"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
)

// Network is a room.Server with no socket.
type Network struct {
	Trouble   error // that opening it will have
	Addresses []string
	Opened    int // how many times
	IsOpen    bool

	phones []*Phone
	events []phones.Event
}

// UsePhones is the option to turn phones on at launch.
func UsePhones(c *app.Config) { c.UsePhones = true }

// OpenPhones implements app.Desktop.
func (d *Desktop) OpenPhones() (room.Server, error) {
	n := &d.Network
	if n.Opened++; n.Trouble != nil {
		return nil, n.Trouble
	}
	if n.IsOpen = true; n.Addresses == nil {
		n.Addresses = []string{"192.168.100.123:7199", "172.17.0.1:7199"}
	}
	return n, nil
}

// URL implements room.Server.
func (n *Network) URL() string { return "http://" + n.Addresses[0] + "/k7mwq2xd" }

// HasOtherAddress implements room.Server.
func (n *Network) HasOtherAddress() bool { return len(n.Addresses) > 1 }

// TryNextAddress implements room.Server.
func (n *Network) TryNextAddress() error {
	n.Addresses = append(n.Addresses[1:], n.Addresses[0])
	return nil
}

// Poll implements room.Server.
func (n *Network) Poll(events []phones.Event) []phones.Event {
	events, n.events = append(events, n.events...), n.events[:0]
	return events
}

// Show implements room.Server.
func (n *Network) Show(id phones.ID, state view.State) {
	p := n.phones[id-1]
	p.State = state
	p.States++
}

// Remove implements room.Server.
func (n *Network) Remove(id phones.ID) { n.phones[id-1].IsRemoved = true }

// Close implements room.Server.
func (n *Network) Close() { n.IsOpen = false }

// Phone is one on a Network. Whatever it does takes one frame, a millisecond from now.
type Phone struct {
	State     view.State
	States    int // how many it has been sent
	IsRemoved bool

	rig       *Rig
	id        phones.ID
	languages []string
}

// Scan opens the page on a new phone.
func (r *Rig) Scan(languages ...string) *Phone {
	p := &Phone{rig: r, id: phones.ID(len(r.Network.phones) + 1), languages: languages}
	r.Network.phones = append(r.Network.phones, p)
	p.raise(phones.Joined, view.Message{})
	return p
}

// Join scans, gives a name and presses Ready.
func (r *Rig) Join(name string, languages ...string) *Phone {
	p := r.Scan(languages...)
	p.Say(view.Message{Kind: view.SetName, Name: name})
	p.Go()
	return p
}

func (p *Phone) raise(kind phones.EventKind, message view.Message) {
	p.rig.Network.events = append(p.rig.Network.events, phones.Event{Kind: kind, Phone: p.id, Languages: p.languages, Message: message})
	p.rig.Send()
}

// Sleep is the end of two seconds' silence.
func (p *Phone) Sleep() { p.raise(phones.Lost, view.Message{}) }

// Wake follows Sleep.
func (p *Phone) Wake() { p.raise(phones.Back, view.Message{}) }

// Say sends any message.
func (p *Phone) Say(message view.Message) { p.raise(phones.Said, message) }

// Press names a control, whether or not it is on show.
func (p *Phone) Press(control view.Control) { p.Say(view.Message{Kind: view.Press, Control: control}) }

// Go presses the large button. If there is none, the panic says what is on show.
func (p *Phone) Go() {
	card := p.Card()
	i := slices.IndexFunc(card.Buttons, func(b view.Button) bool { return b.Go && b.Control != "" })
	if i < 0 {
		panic(fmt.Sprintf("the phone has no large button to press on %+v", card))
	}
	p.Press(card.Buttons[i].Control)
}

// Tap touches a tile, with the number that the phone shows on it.
func (p *Phone) Tap(cell int) {
	p.Say(view.Message{Kind: view.Tap, Cell: game.Cell(cell), Number: p.State.Board.Tiles[cell].Number})
}

// Card is the one on show, or the zero Card.
func (p *Phone) Card() view.Card {
	if p.State.Card == nil {
		return view.Card{}
	}
	return *p.State.Card
}
