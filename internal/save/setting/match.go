package setting

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// Players is who the settings seat. They hold no faces: the roster adds those.
func (s *Settings) Players() seating.Players {
	players := s.Lineup.Players()
	for seat := range players {
		players[seat].Name, players[seat].Help = s.Names[seat], s.Handicaps[seat]
	}
	return players
}

// HasOneButton reports whether a single button is all that the device's player has, in a seat or not.
func (s *Settings) HasOneButton(device input.Device) bool {
	player := seating.Player{Controller: seating.Person(device)}
	if seat := s.Lineup.SeatOf(device); seat != game.Nobody {
		player = s.Players()[seat]
	}
	return player.HelpWith(s.Switch).OneButton
}

// SeatLimits is how many can play the chosen game.
func (s *Settings) SeatLimits() (fewest, most int) {
	if s.Expedition {
		return 1, game.MaxSeats
	}
	if s.Party {
		return seating.FewestInParty, game.MaxSeats
	}
	return s.Mode.Seats()
}

// Filled gives a bot to each empty seat that the chosen game cannot do without.
func (s *Settings) Filled(players seating.Players) seating.Players {
	fewest, _ := s.SeatLimits()
	for seat := players.Lineup().Seats(); int(seat) < fewest; seat++ {
		players[seat].Controller = seating.Bot(s.Bot)
	}
	return players
}

// Match is the match that the settings ask for, with no seed yet. It is
// not Settled, so it has all that any mode could use, as a party needs it.
func (s *Settings) Match(plan seating.Plan) game.Config {
	config := game.Config{
		Rules: game.RulesVersion, Mode: s.Mode, Seats: int(plan.Players.Lineup().Seats()), RoundsToWin: s.Rounds, Calls: s.Calls,
		Table: game.Table{Side: s.Side, Reverse: s.Order == Reverse}, Twist: s.Twist,
		Sides: plan.Sides, Numbers: s.Numbers, Hop: s.Hop, Powers: s.Powers,
	}
	for seat, player := range plan.Players.Playing() {
		config.SetHandicap(game.Seat(seat), player.HelpWith(s.Switch))
	}
	return config
}

// PlaysDailyTable reports whether a settled match from the lobby is on today's table. Rivals never are, as one of them may know it by heart.
func (s *Settings) PlaysDailyTable(config game.Config) bool {
	return config.Mode.UsesTable() && s.Order == DailyTable && (config.Seats == 1 || config.Sides == game.Together)
}
