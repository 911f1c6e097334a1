// Package roster remembers the people who play on this computer, and says how roster.toml spells them.
//
// The records know a person by the same identity, so they follow them without being kept here.
package roster

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
)

// Size is how many players are remembered.
const Size = 16

// Entry is one line of the file. The zero Entry is a free place.
type Entry struct {
	Name seating.Name
	Face seating.Face
	Help game.Handicap
	Seen records.Day // when they last took a seat, if that is known

	devices deviceSet // those that nobody has used since
}

// Player is the person, who has no controller yet.
func (e Entry) Player() seating.Player {
	return seating.Player{Name: e.Name, Face: e.Face, Help: e.Help}
}

// HasDevice reports whether they were the last to use any device.
func (e Entry) HasDevice() bool { return e.devices != 0 }

type deviceSet uint32

func only(device input.Device) deviceSet {
	if device == input.NoDevice || device.IsPhone() { // a phone's number is only its place in tonight's queue
		return 0
	}
	return 1 << device
}

// Roster is a plain, comparable value. A player keeps their place, and so their line in the file.
type Roster [Size]Entry

func (r *Roster) placeOf(name seating.Name) int {
	return slices.IndexFunc(r[:], func(e Entry) bool { return e.Name.Is(name) })
}

// Find looks a player up. For a stranger it gives a new entry of that name.
func (r *Roster) Find(name seating.Name) (_ Entry, known bool) {
	place := r.placeOf(name)
	if place < 0 {
		return Entry{Name: name}, false
	}
	return r[place], true
}

// LastOn is the player who last used a device.
func (r *Roster) LastOn(device input.Device) (_ seating.Player, known bool) {
	for _, e := range r {
		if e.devices&only(device) != 0 {
			return e.Player(), true
		}
	}
	return seating.Player{}, false
}

// Seated reads back the players that the settings and the roster store between them.
// The settings have the last word on names and help.
func (r *Roster) Seated(settings *setting.Settings) seating.Players {
	players := settings.Players()
	var people seating.Players // since a bot's seat keeps the name of whoever had it
	for seat, p := range players {
		if !p.IsBot {
			people[seat] = p.Playing(game.Seat(seat))
		}
	}
	for seat, p := range people.Distinct() {
		players[seat].Name = cmp.Or(p.Name, players[seat].Name)
		stored, _ := r.Find(players[seat].Name)
		players[seat].Face = stored.Face
	}
	return players
}

// Remember adds or updates a player, who is using their device if they have one.
// A full roster forgets whoever has been away longest, other than those who are present.
func (r *Roster) Remember(p seating.Player, seen records.Day, present ...seating.Name) {
	old, _ := r.Find(p.Name)
	r.put(Entry{p.Name, p.Face, p.Help, max(seen, old.Seen), old.devices | only(p.Device)}, present)
}

// put takes the entry's devices from whoever had them.
func (r *Roster) put(e Entry, spared []seating.Name) {
	place := r.placeOf(e.Name)
	if place < 0 {
		place = r.vacancy(spared)
	}
	for i := range r {
		r[i].devices &^= e.devices
	}
	if place >= 0 {
		r[place] = e
	}
}

// vacancy is -1 if everyone is spared.
func (r *Roster) vacancy(spared []seating.Name) int {
	oldest := -1
	for place, e := range r {
		switch {
		case e.Name == "":
			return place
		case slices.ContainsFunc(spared, e.Name.Is):
		case oldest < 0 || e.Seen <= r[oldest].Seen:
			oldest = place
		}
	}
	return oldest
}

// Forget frees a player's place.
func (r *Roster) Forget(name seating.Name) {
	place := r.placeOf(name)
	if place >= 0 {
		r[place] = Entry{}
	}
}
