// Package hud lays a match out, says what a pointer is over, and draws it. It only reads the match and its effects.
// Each mode's layout, hit test and panel are in that mode's own file.
package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
)

// View is one match on screen.
type View struct {
	screens.Kit
	Match *play.Match
	// ToBeat is the best run or a friend's, for someone who plays alone.
	ToBeat Run
	// MayRestart is true of a solo game that one key starts again.
	MayRestart bool
	// ExplainsPowers gives each power a hint as it first comes.
	ExplainsPowers bool
	// Hearts is how many an Expedition has as this board begins.
	Hearts int

	rules        *game.Match
	look         look
	arena        arena
	lastMiss     [game.MaxSeats]game.Cell
	lastStirred  [game.MaxSeats]game.Millis // when each cursor last moved or tapped
	deeds        deeds
	powerHints   powerHints
	stakesRoseAt game.Millis
	relaidAt     game.Millis
	blur         blur
}

// New returns a view that watches a match, which must not have been dealt yet.
func New(kit screens.Kit, match *play.Match) *View {
	v := laidOut(match)
	v.Kit = kit
	match.Watch(watcher{v})
	return v
}

func laidOut(match *play.Match) *View {
	v := &View{Match: match, rules: match.Rules}
	v.look = modes[v.rules.Config().Mode].look(sharedBoard{v})
	if v.rules.Config().IsExpedition() {
		v.look = newExpeditionBoard(sharedBoard{v})
	}
	v.layOut()
	return v
}

// Stage tells the effects where things are.
func (v *View) Stage(stage *effects.Stage) {
	stage.Board, stage.Solo = v.arena.board, v.Match.IsSolo()
	stage.Ribbon, stage.Sides = ribbonRect, v.rules.Config().Sides
	stage.Oversize = max(v.CellRect(0).W/cellWidth-1, 0)
	for cell := range v.arena.grid.Cells() {
		stage.Cells[cell] = v.CellRect(cell)
	}
	for seat := range v.rules.Seats() {
		stage.Scores[seat] = v.look.panelLayout(seat).score.Center()
		stage.Faces[seat] = v.look.panelLayout(seat).face.Center()
	}
	v.look.stage(stage)
}

// Tally is the figure that leads a seat's results: how many good presses it made, and what they are called.
func (v *View) Tally(seat game.Seat) (count int, caption string) {
	return v.look.tally(v.rules.Player(seat))
}

// Verdict announces the winner of the round that has just ended.
func (v *View) Verdict() string { return v.look.verdict() }

func (b sharedBoard) verdict() string {
	switch winner := b.Match.Winner(); {
	case !b.Match.HasRivals():
		return words.SoloVerdict(b.rules.Config().Mode)
	case b.rules.Phase() != game.MatchOver:
		return words.RoundTo(b.SideName(winner))
	case b.rules.Sides() < b.rules.Seats():
		return words.PairWins(b.SideName(winner))
	default:
		return words.Wins(b.SideName(winner))
	}
}

// SideName is a player's name, or a pair's.
func (v *View) SideName(side game.Seat) string {
	for ally := side + 1; ally < v.rules.Seats(); ally++ {
		if v.rules.AreAllies(side, ally) {
			return words.PairOf(v.name(side), v.name(ally))
		}
	}
	return v.name(side)
}

// isLive reports whether people can press things, as they cannot in a replay.
func (v *View) isLive() bool { return !v.Match.IsReplay() }

func (v *View) help(seat game.Seat) string { return words.Handicaps(v.rules.Config(), seat) }

// streakLeft is the share of its life that a streak has left.
func (v *View) streakLeft(seat game.Seat) float32 {
	left, whole := v.rules.StreakLeft(seat)
	return float32(left) / float32(whole)
}

// name is a seat's name in the player's language, if the game gave it.
func (v *View) name(seat game.Seat) string { return v.Match.Players[seat].Name.Shown() }
