package room

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// A Guest is a phone, and the player that it brings.
type Guest struct {
	// Player has no name until one is given, and no device while four other phones have them.
	seating.Player
	Language words.Language
	IsReady  bool // the player has said who they are, and wants a seat

	id        phones.ID
	shown     view.State
	isSilent  bool
	choseFace bool
}

// IsAwake is false for a phone that has gone silent, and for nil.
func (g *Guest) IsAwake() bool { return g != nil && !g.isSilent }

// IsJoining reports a phone whose player is saying who they are.
func (g *Guest) IsJoining() bool { return g.IsAwake() && g.Device != input.NoDevice && !g.IsReady }

// Guests is every phone, in the order of joining.
func (r *Room) Guests() []*Guest { return r.guests }

// Guest is the phone that is a device, or nil.
func (r *Room) Guest(device input.Device) *Guest {
	return r.find(func(g *Guest) bool { return device.IsPhone() && g.Device == device })
}

func (r *Room) find(fits func(*Guest) bool) *Guest {
	if i := slices.IndexFunc(r.guests, fits); i >= 0 {
		return r.guests[i]
	}
	return nil
}

// IsPresent reports whether a phone can be played on now.
func (r *Room) IsPresent(device input.Device) bool {
	g := r.Guest(device)
	return g.IsAwake() && g.IsReady
}

// Remove sends a phone away, and its token stops working. It leaves any other device alone.
func (r *Room) Remove(device input.Device) {
	if g := r.Guest(device); g != nil {
		r.server.Remove(g.id)
		r.guests = slices.DeleteFunc(slices.Clone(r.guests), func(other *Guest) bool { return other == g }) // the caller may be ranging over Guests
		r.listener.Changed(device, Left)
	}
}

// Poll tells the listener all that the phones have done since the last Poll. The lineup is that of any match that is under way.
func (r *Room) Poll(playing seating.Lineup) {
	if !r.IsOn() {
		return
	}
	r.events = r.server.Poll(r.events[:0])
	for _, event := range r.events {
		r.follow(event, playing)
	}
	for _, g := range r.guests {
		if g.Device == input.NoDevice && !g.isSilent {
			r.hand(r.vacancy(playing), g)
		}
	}
}

func (r *Room) follow(event phones.Event, playing seating.Lineup) {
	switch g := r.find(func(g *Guest) bool { return g.id == event.Phone }); {
	case event.Kind == phones.Joined:
		r.welcome(&Guest{id: event.Phone, Language: words.Nearest(event.Languages)}, playing)
	case g == nil: // it was removed earlier in this poll
	case event.Kind == phones.Lost:
		g.isSilent = true
		r.listener.Changed(g.Device, Lost)
	case event.Kind == phones.Back:
		g.isSilent, g.Language = false, words.Nearest(event.Languages)
		r.listener.Changed(g.Device, Back)
	case event.Kind == phones.Said && g.Device != input.NoDevice:
		r.listener.Heard(g, event.Message)
	}
}

// welcome lets a new scan take over from a phone that has gone silent, as a scanner's own browser forgets
// who it was. Unless a match is waiting for that phone, it does so only when there is no other room.
func (r *Room) welcome(g *Guest, playing seating.Lineup) {
	isPlaying := func(device input.Device) bool { return playing.SeatOf(device) != game.Nobody }
	device := r.vacancy(playing)
	missed := r.find(func(old *Guest) bool { return old.isSilent && old.IsReady && isPlaying(old.Device) })
	idle := r.find(func(old *Guest) bool { return old.isSilent && old.Device != input.NoDevice })
	switch {
	case missed != nil && !isPlaying(device):
		device, g.Player, g.IsReady = missed.Device, missed.Player, true
		r.Remove(device)
	case idle != nil && device == input.NoDevice:
		device = idle.Device
		r.Remove(device)
	}
	r.hand(device, g)
	r.guests, r.wasFound, r.everUsed = append(r.guests, g), true, true
	r.listener.Changed(device, Joined)
}

// vacancy is a device that is free, or whose phone went silent before it was ready. One that a match needs comes first.
func (r *Room) vacancy(playing seating.Lineup) (vacant input.Device) {
	for device := input.Phone1; device.IsPhone(); device++ {
		switch holder := r.Guest(device); {
		case holder != nil && (holder.IsReady || !holder.isSilent):
		case playing.SeatOf(device) != game.Nobody:
			return device
		case vacant == input.NoDevice:
			vacant = device
		}
	}
	return vacant
}

// hand sends whoever had the device back to the queue.
func (r *Room) hand(device input.Device, to *Guest) {
	if holder := r.Guest(device); holder != nil {
		holder.Device = input.NoDevice
	}
	to.Device = device
}
