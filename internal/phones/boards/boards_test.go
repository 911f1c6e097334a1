package boards_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/phonetable"
)

func match(mode game.Mode, twist game.Twist) game.Config {
	return game.Config{Mode: mode, Seed: 7, Seats: 2, RoundsToWin: 2, Twist: twist}
}

func hasNumber(tile view.Tile) bool { return tile.Number != 0 || tile.Label != "" }

func TestARightTileLooksLikeAWrongOne(t *testing.T) {
	for _, mode := range []game.Mode{game.RushMode, game.RaceMode, game.SprintMode, game.LittleMode} {
		table := phonetable.Open(match(mode, game.NoTwist).Settled())
		for cell, tile := range table.State(0).Board.Tiles {
			number := table.Rules.Number(game.Cell(cell))
			if tile != (view.Tile{Number: number, Label: number.Text()}) {
				t.Errorf("in %s, cell %d has more than its number: %+v", mode, cell, tile)
			}
		}
	}
}

func TestNoNumberIsSentBeforeItMayBeSeen(t *testing.T) {
	duel := phonetable.Open(match(game.DuelMode, game.NoTwist))
	for when, state := range map[string]view.State{
		"in the countdown":        phonetable.Deal(match(game.RaceMode, game.NoTwist)).State(0),
		"while the caller thinks": duel.State(duel.Rules.Turn().Hunter()),
	} {
		if state.Card != nil || slices.ContainsFunc(state.Board.Tiles, hasNumber) {
			t.Errorf("a phone is told numbers %s", when)
		}
	}

	dark := phonetable.Open(match(game.RushMode, game.LightsOut))
	lit := dark.Rules.Lit()
	for cell, tile := range dark.State(0).Board.Tiles {
		if hasNumber(tile) != lit.Has(game.Cell(cell)) {
			t.Errorf("in the dark, cell %d is sent as %+v", cell, tile)
		}
	}
}

func TestATapThatSawNoNumberOnlyBringsTheLamp(t *testing.T) {
	table := phonetable.Open(match(game.RushMode, game.LightsOut))
	lit := table.Rules.Lit()
	cell := table.Find(func(c game.Cell) bool { return !lit.Has(c) && !table.Rules.IsRight(c) })
	table.Send(1, view.Message{Kind: view.Aim, Cell: cell}) // a rival's lamp gets there while the tap is on its way
	table.Send(0, view.Message{Kind: view.Tap, Cell: cell})
	if lamp, _ := table.Rules.Lamp(0); lamp != cell || table.Rules.Player(0).Misses > 0 {
		t.Errorf("the lamp is on %d and not %d, or it was a miss: %+v", lamp, cell, table.Rules.Player(0))
	}
}

func TestATapCountsBeforeTheOneBeforeItIsAnswered(t *testing.T) {
	table := phonetable.Open(match(game.SprintMode, game.NoTwist))
	seen := table.State(0).Board.Tiles
	for _, number := range []game.Number{1, 2, 3} {
		cell := slices.IndexFunc(seen, func(tile view.Tile) bool { return tile.Number == number })
		table.Send(0, view.Message{Kind: view.Tap, Cell: game.Cell(cell), Number: number})
	}
	if score := table.Rules.Player(0).Score; score != 3 {
		t.Errorf("three taps on one view of the board scored %d", score)
	}
}

func TestASlowPhoneStillGetsItsMomentsAndNoRivalsMiss(t *testing.T) {
	table := phonetable.Open(match(game.RaceMode, game.NoTwist))
	table.Take(0)
	table.Miss(1)
	moments := func(seat game.Seat) (kinds []string) {
		for _, moment := range table.State(seat).Board.Moments {
			kinds = append(kinds, moment.Kind)
		}
		return kinds
	}
	table.Wait(300 * time.Millisecond)
	if got := fmt.Sprint(moments(0), moments(1)); got != "[claim] [claim miss]" {
		t.Error(got)
	}
}

func TestABoardThatHasNotChangedAllocatesNothing(t *testing.T) {
	table := phonetable.Open(match(game.RushMode, game.Sums))
	table.Heat(0, 2)
	before := table.State(0)
	if allocations := testing.AllocsPerRun(10, func() { table.State(0) }); allocations > 0 || table.State(0) != before {
		t.Errorf("it made %v allocations, or a new state", allocations)
	}
}
