// Package seating says who is playing. The lobby makes each Player, a match carries them, and files only store them.
package seating

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
)

// Face is one of FaceNames.
type Face int

// FaceNames are the faces as files spell them.
var FaceNames = []string{"plain", "glasses", "bow", "cat", "cap", "moustache", "sprout", "freckles"}

// Player is a person or a bot. The zero Player is an empty seat.
type Player struct {
	Name Name // whose ID is their identity
	Face Face
	Help game.Handicap // what they chose; HelpWith adds what their device needs
	Controller
}

// HelpWith is the help that the player has in a match, given the computer's one button, if it has one.
func (p Player) HelpWith(only input.Switch) game.Handicap {
	help := p.Help
	help.OneButton = help.OneButton || p.Device.IsOneKey() || p.IsPerson() && p.Device == only.Device
	return help
}

// Playing is the player as a match has them. A bot goes by its level, and
// takes nothing from the child whose seat it has. A person needs no name of their own.
func (p Player) Playing(seat game.Seat) Player {
	switch {
	case p.IsBot:
		return Player{Name: Name(words.BotName(p.Level)), Controller: p.Controller}
	case p.IsPerson():
		p.Name = cmp.Or(p.Name, DefaultName(seat))
	}
	return p
}

// Players is who has each seat.
type Players [game.MaxSeats]Player

// Lineup is their controllers alone.
func (ps Players) Lineup() (l Lineup) {
	for seat, p := range ps {
		l[seat] = p.Controller
	}
	return l
}

// SeatOf is the seat played on the device, or game.Nobody.
func (ps Players) SeatOf(device input.Device) game.Seat { return ps.Lineup().SeatOf(device) }

// Names lists the players up to the first empty seat.
func (ps Players) Names() (names []Name) {
	for _, p := range ps[:ps.Lineup().Seats()] {
		names = append(names, p.Name)
	}
	return names
}

// Playing is the players up to the first empty seat as a match has them, each with an identity of their own.
func (ps Players) Playing() (playing Players) {
	for seat := range ps.Lineup().Seats() {
		playing[seat] = ps[seat].Playing(seat)
	}
	return playing.Distinct()
}

// Distinct numbers namesakes from the second, or the records could not tell them apart.
// A real "Ann 2" keeps that name, and a second Ann is then "Ann 3".
func (ps Players) Distinct() Players {
	isAmong := func(players []Player, name Name) bool {
		return slices.ContainsFunc(players, func(p Player) bool { return p.Name.Is(name) })
	}
	for seat, p := range ps {
		if isAmong(ps[:seat], p.Name) {
			ps[seat].Name = p.Name.Numbered(func(name Name) bool { return isAmong(ps[:], name) })
		}
	}
	return ps
}

// Plan is who is to play a match, and on which sides.
type Plan struct {
	Players Players
	Sides   game.Sides
}
