// Package roster remembers the people who play on this computer, and says how roster.toml spells them.
//
// A person is known by their name, in any letter case. The records use the same
// names, so they follow a person without being kept here.
package roster

import (
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
)

// Size is how many players are remembered.
const Size = 16

// Face is one of FaceNames.
type Face int

// FaceNames are the faces as the file spells them.
var FaceNames = []string{"plain", "glasses", "bow", "cat", "cap", "moustache", "sprout", "freckles"}

// Player is one person. The zero Player is a free place.
type Player struct {
	Name string
	Face Face
	Help game.Handicap
	Seen records.Day // when they last took a seat, if that is known

	devices deviceSet // those that nobody has used since
}

// IsCalled reports whether the name is this player's.
func (p Player) IsCalled(name string) bool { return p.Name != "" && strings.EqualFold(p.Name, name) }

// HasDevice reports whether they were the last to use any device.
func (p Player) HasDevice() bool { return p.devices != 0 }

type deviceSet uint32

func only(device input.Device) deviceSet {
	if device == input.NoDevice {
		return 0
	}
	return 1 << device
}

// Roster is a plain, comparable value. A player keeps their place, and so their line in the file.
type Roster [Size]Player

func (r *Roster) placeOf(name string) int {
	return slices.IndexFunc(r[:], func(p Player) bool { return p.IsCalled(name) })
}

// Find looks a player up. For a stranger it gives a new player of that name.
func (r *Roster) Find(name string) (_ Player, known bool) {
	place := r.placeOf(name)
	if place < 0 {
		return Player{Name: name}, false
	}
	return r[place], true
}

// LastOn is the player who last used a device.
func (r *Roster) LastOn(device input.Device) (_ Player, known bool) {
	for _, p := range r {
		if p.devices&only(device) != 0 {
			return p, true
		}
	}
	return Player{}, false
}

// Remember adds or updates a player, who is using the device unless it is NoDevice.
// A full roster forgets whoever has been away longest, other than those who are present.
func (r *Roster) Remember(p Player, device input.Device, present ...string) {
	place := r.placeOf(p.Name)
	if place < 0 {
		place = r.vacancy(present)
		r[place] = Player{}
	}
	for i := range r {
		r[i].devices &^= only(device)
	}
	p.devices, p.Seen = r[place].devices|only(device), max(p.Seen, r[place].Seen)
	r[place] = p
}

func (r *Roster) vacancy(present []string) int {
	oldest := -1
	for place, p := range r {
		switch {
		case p.Name == "":
			return place
		case slices.ContainsFunc(present, p.IsCalled):
		case oldest < 0 || p.Seen <= r[oldest].Seen:
			oldest = place
		}
	}
	return oldest
}

// Forget frees a player's place.
func (r *Roster) Forget(name string) {
	place := r.placeOf(name)
	if place >= 0 {
		r[place] = Player{}
	}
}
