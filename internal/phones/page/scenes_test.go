package page_test

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/testkit/phonetable"
)

const cleo game.Seat = 2

var party = game.Config{Mode: game.RushMode, Seed: 7, Seats: 4, RoundsToWin: 2, Powers: true}

func twisted(mode game.Mode, twist game.Twist) game.Config {
	return game.Config{Mode: mode, Seed: 7, Seats: 4, RoundsToWin: 2, Twist: twist, Powers: true}
}

func hinted(config game.Config) game.Config {
	config.SetHandicap(cleo, game.Handicap{Hints: true})
	return config
}

// underway has every seat take a few tiles.
func underway(config game.Config) *phonetable.Table {
	t := phonetable.Open(config)
	for turn := range 2 * t.Rules.Seats() {
		t.Wait(150 * time.Millisecond)
		t.Take(turn % t.Rules.Seats())
	}
	return t
}

// cleoAfter is a scene of what Cleo sees once something has happened in a match that is under way.
func cleoAfter(config game.Config, happen func(*phonetable.Table)) func() view.State {
	return func() view.State {
		t := underway(config)
		happen(t)
		return t.State(cleo)
	}
}

func nothing(*phonetable.Table) {}

// duel is a scene of the first caller's phone or the hunter's, after a pick and so many marks, or before the pick with -1.
func duel(isCaller bool, marks int, then func(*phonetable.Table)) func() view.State {
	return func() view.State {
		t := phonetable.Open(game.Config{Mode: game.DuelMode, Seed: 7, Seats: 2, RoundsToWin: 2})
		turn := t.Rules.Turn()
		if marks >= 0 {
			t.Pick(turn.Caller, 0)
			t.Mark(turn.Caller, marks)
		}
		then(t)
		if isCaller {
			return t.State(turn.Caller)
		}
		return t.State(turn.Hunter())
	}
}

func choosing(t *phonetable.Table) {
	t.Heat(0, 1)
	t.Heat(1, 1)
	t.Heat(3, 2)
	t.Until(play.Choosing)
}

type scene struct {
	name  string
	state func() view.State
}

var matchScenes = []scene{
	{"countdown", func() view.State { return phonetable.Deal(twisted(game.RushMode, game.Tilted)).State(cleo) }},
	{"rush", cleoAfter(party, nothing)},
	{"hot", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 2) })},
	{"fire", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, game.TopTier) })},
	{"locked", cleoAfter(party, func(t *phonetable.Table) { t.Wait(4 * time.Second); t.Miss(cleo) })},
	{"frozen", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 2); t.Use(0, game.Ice) })},
	{"doubled", cleoAfter(twisted(game.RushMode, game.Sums), func(t *phonetable.Table) { t.Wait(36 * time.Second) })},
	{"dark", cleoAfter(twisted(game.RushMode, game.LightsOut), nothing)},
	{"tilted", cleoAfter(twisted(game.RaceMode, game.Tilted), nothing)},
	{"hint", cleoAfter(hinted(game.Config{Mode: game.RaceMode, Seed: 7, Seats: 3, Numbers: 20}),
		func(t *phonetable.Table) { t.Wait(4 * time.Second) })},
	{"sprint", cleoAfter(twisted(game.SprintMode, game.LookAlikes), nothing)},
	{"round-won", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 3); t.Until(play.Celebrating) })},
	{"twist", cleoAfter(twisted(game.RushMode, game.AnyTwist), choosing)},
	{"duel-pick", duel(true, -1, nothing)},
	{"duel-wait", duel(false, -1, nothing)},
	{"duel-mark", duel(true, 34, nothing)},
	{"duel-hunt", duel(false, 125, nothing)},
	{"duel-stop", duel(true, 12, func(t *phonetable.Table) { t.Take(t.Rules.Turn().Hunter()) })},
	{"duel-reveal", duel(false, game.Squares, func(t *phonetable.Table) { t.Until(play.Revealing) })},
	{"little", cleoAfter(game.Config{Mode: game.LittleMode, Seed: 7, Seats: 3, Sides: game.Together}.Settled(), nothing)},
	{"expedition", cleoAfter(game.Config{Mode: game.RushMode, Seed: 7, Seats: 4, Sides: game.Together, Powers: true, Expedition: game.Expedition{
		Goal: 1250, Perks: game.PerkSet{}.With(game.Twins).With(game.LuckySevens).With(game.Treasure),
	}}, func(t *phonetable.Table) { t.Heat(cleo, 2) })},
}
