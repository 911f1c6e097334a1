package expedition

import (
	"math"
	"slices"

	"numberhunt/game"
)

// Trail is how hard a run is.
type Trail int

// The trails.
const (
	Stroll Trail = iota
	Hike
	Summit // finishing a Hike opens it
)

var trails = [...]struct {
	name  string
	goals game.Percent
	calls game.CallSet
}{
	Stroll: {"stroll", 50, game.Easy},
	Hike:   {"hike", 100, game.Easy},
	Summit: {"summit", 130, game.Maths},
}

// The balance run checks these three tables. docs/balance.md has what they lead to.
var (
	// goals are for one player on a Hike.
	goals = [Boards]int{40, 80, 130, 200, 320, 500, 800, 1300}
	// teamGoals go by the number of players. A team shares its fire, so two score more than twice what one does.
	teamGoals = [game.MaxSeats + 1]game.Percent{1: 100, 2: 300, 3: 450, 4: 600}
	// hopGoals are a one-button player's share of a goal, up to each length of hop.
	hopGoals = [...]struct {
		upTo  game.Millis
		share game.Percent
	}{{750, 100}, {1000, 70}, {1500, 40}, {game.LongestHop, 27}}
)

// Trails lists them from the easiest.
func Trails() []Trail { return []Trail{Stroll, Hike, Summit} }

// TrailNamed finds the trail whose String is name.
func TrailNamed(name string) (_ Trail, found bool) {
	i := slices.IndexFunc(Trails(), func(t Trail) bool { return t.String() == name })
	return Trail(max(i, 0)), i >= 0
}

// String is the trail's name in flags and files.
func (t Trail) String() string { return trails[t].name }

// Goal is the points that a board asks of a team. Only the team's seats, handicaps and hop count.
func (t Trail) Goal(board Board, team game.Config) int {
	team = team.Settled()
	shares := 0.0
	for seat := range game.Seat(team.Seats) {
		shares += fraction(shareOf(team, seat)) / float64(team.Seats)
	}
	return rounded(float64(goals[board]) * fraction(trails[t].goals) * fraction(teamGoals[team.Seats]) * shares)
}

func shareOf(team game.Config, seat game.Seat) game.Percent {
	for _, row := range hopGoals {
		if team.Handicap(seat).OneButton && team.Hop <= row.upTo {
			return row.share
		}
	}
	return 100
}

func fraction(p game.Percent) float64 { return float64(p) / 100 }

// rounded keeps two digits, so that a goal is easy to hold in mind.
func rounded(goal float64) int {
	unit := 1
	for goal >= float64(100*unit) {
		unit *= 10
	}
	return max(int(math.Round(goal/float64(unit))), 1) * unit
}
