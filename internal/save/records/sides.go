package records

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// SidesOf is a match's Sides, as the file spells them.
func SidesOf(config game.Config) string {
	if config.Sides == game.EachAlone {
		return ""
	}
	return game.SidesNames()[config.Sides]
}

// Teams sorts the players by side, each side in the place of its first seat.
func (m Match) Teams() (teams [][]Player) {
	count := len(m.Players)
	switch game.Sides(slices.Index(game.SidesNames(), m.Sides)) {
	case game.Pairs:
		count = min(count, pair)
	case game.Together:
		count = 1
	default:
	}
	teams = make([][]Player, count)
	for seat, p := range m.Players {
		teams[seat%count] = append(teams[seat%count], p)
	}
	return teams
}

// Standing is the matches that each of these players has won, in their order, among
// the listed ones that exactly they played. A pair's win counts for both. For two players it is Wins.
func (b *Book) Standing(names []seating.Name) (wins [game.MaxSeats]int) {
	if len(names) == pair {
		tally := b.Wins(names[0], names[1])
		copy(wins[:], tally[:])
		return wins
	}
	for _, m := range b.Matches {
		var rounds [game.MaxSeats]int
		present := 0
		for place, name := range names {
			seat := slices.IndexFunc(m.Players, func(p Player) bool { return name.Is(p.Name) })
			if seat >= 0 {
				rounds[place] = m.Players[seat].Rounds
				present++
			}
		}
		if present != len(names) || present != len(m.Players) {
			continue
		}
		fewest, most := slices.Min(rounds[:present]), slices.Max(rounds[:present])
		for place := range names {
			if rounds[place] == most && most > fewest {
				wins[place]++
			}
		}
	}
	return wins
}
