package screens

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// PlayLittle is the reply that starts Little hunters, at the level of a config.
func PlayLittle(level game.Config, players seating.Players) Reply {
	return Reply{To: Little, Level: level, Plan: seating.Plan{Players: players}}
}

// A child has had no lobby to pick a face in.
var childFaces = [game.MaxSeats]string{"cat", "bow", "sprout", "cap"}

// WithChild gives the first free seat, of which there must be one, to whoever is holding a device.
func (k Kit) WithChild(players seating.Players, device input.Device, oneButton bool) seating.Players {
	seat := slices.IndexFunc(players[:], seating.Player.IsEmpty)
	players[seat] = seating.Player{Controller: seating.Person(device), Face: seating.Face(slices.Index(seating.FaceNames, childFaces[seat]))}
	if guest := k.Phones.Guest(device); guest != nil {
		players[seat] = guest.Player
	}
	players[seat].Help.OneButton = oneButton
	return players
}
