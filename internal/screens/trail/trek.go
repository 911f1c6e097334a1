// Package trail is an Expedition's own screens: the pick of a perk, the camp before a board that needs none, and the summary.
package trail

import (
	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/text/words"
)

// Trek is an Expedition that is being played. The screens only show it: the app changes and saves it.
type Trek struct {
	*savedrun.Run
	// Team has the seats, their assists and the hop, which the goals go by.
	Team game.Config
	// IsKept is false of a run that will be gone when it is left.
	IsKept bool
	Latest Board

	goals  [expedition.Boards]int
	twists [expedition.Boards]game.Twist
}

// Board is how the latest one went. It is empty for a run that has just been taken up again.
type Board struct {
	Ending      Ending
	Score, Goal int
	Replay      *replay.Replay
}

// Ending is the way in which a board came to its end.
type Ending int

// The endings.
const (
	Passed Ending = iota + 1
	FellShort
	Left
	LeftAtCost
)

// SetTeam works out what each board asks of a team, so that no frame has to.
func (t *Trek) SetTeam(team game.Config) {
	team.Mode, team.Sides = game.RushMode, game.Together
	t.Team = team.Settled()
	for board := range expedition.Boards {
		t.goals[board], t.twists[board] = t.Trail.Goal(board, t.Team), t.Twist(board)
	}
}

// Seats counts the players.
func (t *Trek) Seats() game.Seat { return t.Players.Lineup().Seats() }

// LeaveLabel says what leaving now would do.
func (t *Trek) LeaveLabel() words.Text {
	switch {
	case !t.IsKept, t.EndsOnLeaving():
		return words.TrailLeave
	case t.InBoard && t.HasLeft:
		return words.TrailLeaveCosts
	}
	return words.TrailSaveAndLeave
}

func (t *Trek) hasPeople() bool {
	for _, p := range t.Players {
		if p.IsPerson() {
			return true
		}
	}
	return false
}

// announcement is the boss that comes next, or empty.
func (t *Trek) announcement() string {
	if next := t.Board(); next.IsBoss() {
		return words.TrailBossNext(isLast(next), t.twists[next])
	}
	return ""
}

func isLast(board expedition.Board) bool { return board == expedition.Boards-1 }

// Name is what players call a trail.
func Name(trail expedition.Trail) string { return words.Trails[trail].Name.String() }

// Place says how far a run has got.
func Place(run *expedition.Run) string {
	return words.TrailPlace(Name(run.Trail), int(min(run.Board()+1, expedition.Boards)), int(expedition.Boards))
}
