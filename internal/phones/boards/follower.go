// Package boards shows a match to the phones that play it, and turns their taps into gestures.
// It speaks the current language, so call it in each phone's own.
package boards

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
)

// Follower watches one match for all of its phones.
type Follower struct {
	screen *hud.View
	match  *play.Match
	rules  *game.Match
	memory

	shortestBonus int // the chain that shows its points

	draft view.Board
	shown [game.MaxSeats]shown
}

// shown is what a seat's phone has.
type shown struct {
	board *view.Board
	card  *view.Card
	pick  pick // that the card is for
}

// Follow starts to watch the match that is on a screen.
func Follow(screen *hud.View) *Follower {
	f := &Follower{screen: screen, match: screen.Match, rules: screen.Match.Rules, shortestBonus: screen.Effects.Moves().ShortestBonus}
	f.forChildren = f.isLittle()
	f.match.Watch(&f.memory)
	return f
}

// State is what a seat's phone should show now. While nothing that it shows has changed,
// it equals the last one and allocates nothing, so call it in every frame.
func (f *Follower) State(seat game.Seat) view.State {
	state, last := view.State{Kit: art.Kit(f.screen.UI.Theme, f.screen.Effects), Seat: seat}, &f.shown[seat]
	if pick, ok := f.pickFor(seat); ok {
		if pick.kit = state.Kit; last.card == nil || pick != last.pick {
			*last = shown{card: f.pickCard(seat, pick), pick: pick}
		}
		state.Card = last.card
		return state
	}
	f.draftBoard(seat)
	if last.board == nil || !looksTheSame(last.board, &f.draft) {
		d := &f.draft
		*last = shown{board: &view.Board{Panel: d.Panel, Tiles: slices.Clone(d.Tiles), Shares: slices.Clone(d.Shares), Moments: slices.Clone(d.Moments)}}
	}
	state.Board = last.board
	return state
}

func (f *Follower) draftBoard(seat game.Seat) {
	d := &f.draft
	*d = view.Board{Tiles: d.Tiles[:0], Shares: d.Shares[:0], Moments: d.Moments[:0]}
	d.IsOpen = f.match.Stage() == play.Playing && f.rules.Role(seat) != game.Waits
	if f.showsSheet(seat) {
		f.draftSheet(seat)
	} else {
		f.draftTiles(seat)
	}
	f.draftHeader(seat)
	f.draftShares()
	f.draftPlayer(seat)
	f.draftMoments(seat)
	if f.isLittle() {
		f.draftForChild(seat)
	}
}

// looksTheSame lets the timer run, and old moments go.
func looksTheSame(old, draft *view.Board) bool {
	panel := draft.Panel
	panel.Timer.Left = old.Timer.Left
	hasNewMoment := len(draft.Moments) > 0 && !slices.Contains(old.Moments, draft.Moments[len(draft.Moments)-1])
	return panel == old.Panel && !hasNewMoment && slices.Equal(old.Tiles, draft.Tiles) && slices.Equal(old.Shares, draft.Shares)
}

func (f *Follower) name(seat game.Seat) string { return f.match.Players[seat].Name.Shown() }

func (f *Follower) isDuel() bool { return f.rules.Config().Mode.UsesMarks() }

func (f *Follower) timer(left, whole game.Millis) view.Timer {
	if left <= 0 || f.match.Stage() != play.Playing {
		return view.Timer{}
	}
	return view.Timer{Ends: f.rules.Now() + left, Left: left, Whole: whole}
}
