// Package party works out who plays a match, under what names, and which match the settings ask for.
package party

import (
	"cmp"
	"strings"

	"numberhunt/game"
	"numberhunt/internal/lineup"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/words"
)

// Party is who plays a match.
type Party struct {
	Seats lineup.Lineup
	// Lead is the seat in setup of whoever has the first seat here. Someone who
	// plays on their own takes their name and handicaps with them.
	Lead game.Seat
}

func (p Party) setupSeat(seat game.Seat) game.Seat { return (p.Lead + seat) % game.MaxSeats }

// Filled gives a bot to each empty seat that the mode cannot do without.
func (p Party) Filled(s *setting.Settings) Party {
	fewest, _ := s.Mode.Seats()
	if s.Party {
		fewest = lineup.FewestInParty
	}
	for seat := p.Seats.Seats(); int(seat) < fewest; seat++ {
		p.Seats[seat] = lineup.Bot(s.Bot)
	}
	return p
}

// Config is the match that the settings ask for, with no seed yet.
func (p Party) Config(s *setting.Settings) game.Config { return p.Options(s).Settled() }

// Options is Config with all that any mode could use, as a tournament needs it.
func (p Party) Options(s *setting.Settings) game.Config {
	config := game.Config{
		Rules: game.RulesVersion, Mode: s.Mode, Seats: int(p.Seats.Seats()), RoundsToWin: s.Rounds, Calls: s.Calls,
		Table: game.Table{Side: s.Side, Reverse: s.Order == setting.Reverse}, Twist: s.Twist,
		Sides: s.Sides, Numbers: s.Numbers, Hop: s.Hop,
	}
	for seat := range p.Seats.Seats() {
		if !p.Seats[seat].IsBot { // a child's head start is not for the bot that takes their seat
			help := s.Handicaps[p.setupSeat(seat)]
			help.OneButton = help.OneButton || p.Seats[seat].Device.IsOneKey()
			config.SetHandicap(seat, help)
		}
	}
	return config
}

// Name is who sits there: a bot by its level, and a person by the name that they gave, if any.
// Namesakes are numbered from the second, or the records could not tell them apart.
func (p Party) Name(s *setting.Settings, seat game.Seat) string {
	name, count := p.ownName(s, seat), 1
	for earlier := range seat {
		if strings.EqualFold(name, p.ownName(s, earlier)) {
			count++
		}
	}
	if count > 1 {
		return words.Namesake(name, count)
	}
	return name
}

func (p Party) ownName(s *setting.Settings, seat game.Seat) string {
	if c := p.Seats[seat]; c.IsBot {
		return words.BotName(c.Level)
	}
	return cmp.Or(s.Names[p.setupSeat(seat)], words.DefaultName(p.setupSeat(seat)))
}

// SavedName is a name from a file, which may have been edited to any length.
func SavedName(name string) string { return words.Shorten(name, setting.LongestName+len(" 2")) }
