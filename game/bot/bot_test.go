package bot

import (
	"testing"

	"numberhunt/game"
)

func play(t *testing.T, seed game.Seed, levels [2]Level) *game.Race {
	t.Helper()
	race := game.NewRace(game.Config{Seed: seed, Seats: 2, RoundsToWin: 1})
	bots := [2]*Bot{New(levels[0], 0, seed), New(levels[1], 1, seed)}
	cursors := [2]game.Cell{46, 52}
	for race.Phase() == game.Playing {
		now := min(bots[0].Due(), bots[1].Due())
		race.Step(now, nil)
		var presses []game.Press
		for seat, b := range bots {
			if b.Due() != now {
				continue
			}
			cell, press := b.Act(race, cursors[seat])
			if distance(race.Config().Grid(), cursors[seat], cell) > 1 {
				t.Fatalf("the cursor jumped from %d to %d", cursors[seat], cell)
			}
			if age := now - race.Call().Since; (press || cell != cursors[seat]) && age < 500 {
				t.Fatalf("acted on a call after %d ms", age)
			}
			if cursors[seat] = cell; press {
				presses = append(presses, game.Press{Seat: game.Seat(seat), Cell: cell})
			}
		}
		race.Step(now, presses)
	}
	return race
}

func TestBotsPlayLikePeopleAndTheBetterOneWins(t *testing.T) {
	for _, levels := range [][2]Level{{Easy, Normal}, {Normal, Hard}} {
		wins, misses := 0, 0
		for seed := range game.Seed(20) {
			race := play(t, seed, levels)
			wins += race.Player(1).RoundsWon
			misses += race.Player(0).Misses
		}
		if wins < 15 || misses == 0 {
			t.Errorf("levels %v: the better bot won %d of 20, and the worse slipped %d times", levels, wins, misses)
		}
	}
}
