// Package matchup works out who plays a match, under what names, and which match the settings ask for.
package matchup

import (
	"cmp"
	"strings"

	"numberhunt/game"
	"numberhunt/internal/lineup"
	"numberhunt/internal/play"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

// Players is who plays a match.
type Players struct {
	Seats lineup.Lineup
	// Starter has the first seat of a match that one person started by themselves. They bring their
	// own name and help, and the settings go on describing the lobby's seats.
	Starter *roster.Player
	// EachAlone sets aside the sides in the settings.
	EachAlone bool
}

// player is the name, if any, and the help of the person in a seat.
func (p Players) player(s *setting.Settings, seat game.Seat) (string, game.Handicap) {
	if seat == 0 && p.Starter != nil {
		return p.Starter.Name, p.Starter.Help
	}
	return s.Names[seat], s.Handicaps[seat]
}

// Filled gives a bot to each empty seat that the mode cannot do without.
func (p Players) Filled(s *setting.Settings) Players {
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
func (p Players) Config(s *setting.Settings) game.Config { return p.Options(s).Settled() }

// Options is Config with all that any mode could use, as a tournament needs it.
func (p Players) Options(s *setting.Settings) game.Config {
	config := game.Config{
		Rules: game.RulesVersion, Mode: s.Mode, Seats: int(p.Seats.Seats()), RoundsToWin: s.Rounds, Calls: s.Calls,
		Table: game.Table{Side: s.Side, Reverse: s.Order == setting.Reverse}, Twist: s.Twist,
		Sides: s.Sides, Numbers: s.Numbers, Hop: s.Hop,
	}
	if p.EachAlone {
		config.Sides = game.EachAlone
	}
	for seat := range p.Seats.Seats() {
		if !p.Seats[seat].IsBot { // a child's head start is not for the bot that takes their seat
			_, help := p.player(s, seat)
			help.OneButton = help.OneButton || s.HasOneButton(p.Seats[seat].Device)
			config.SetHandicap(seat, help)
		}
	}
	return config
}

// Name is who sits there: a bot by its level, and a person by the name that they gave, if any.
// Namesakes are numbered from the second, or the records could not tell them apart.
func (p Players) Name(s *setting.Settings, seat game.Seat) string {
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

func (p Players) ownName(s *setting.Settings, seat game.Seat) string {
	if c := p.Seats[seat]; c.IsBot {
		return words.BotName(c.Level)
	}
	name, _ := p.player(s, seat)
	return cmp.Or(name, words.DefaultName(seat))
}

// SavedName is a name from a file, which may have been edited to any length.
func SavedName(name string) string { return words.Shorten(name, setting.LongestName+len(" 2")) }

// NewMatch seats the players in a match, under the names that the settings give them.
func (p Players) NewMatch(s *setting.Settings, config game.Config) *play.Match {
	m := play.New(config, p.Seats)
	for seat := range m.Rules.Seats() {
		m.Names[seat] = p.Name(s, seat)
	}
	return m
}
