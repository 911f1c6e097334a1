package app

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
)

var (
	callSetNames = []string{"Easy", "Mixed", "Maths"}
	callSetNotes = [...]string{"Ranges and digits: Over 75, Has a 7", "Adds odd, even and multiples", "Adds primes, factors and digit sums"}
	orderNames   = []string{"Forward", "Reverse", "Daily"}
	roundNames   = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"}
)

// options are the rows between the seats and Start. Sprint has the most, so its rows are the lowest.
func (s *setup) options() {
	p, settings, rows := &s.ui, &s.settings, form{y: 352, gap: 6}
	next := func(label, note string) ui.Row {
		if settings.Mode == game.SprintMode {
			return ui.Row{Rect: rows.next(47), Label: label, Wide: true}
		}
		row := ui.Row{Rect: rows.next(52), Label: label, Wide: true}
		if note != "" {
			row.Note, row.Rect.H, rows.y = note, 90, rows.y+38
		}
		return row
	}
	switch settings.Mode {
	case game.RaceMode:
		calls := int(settings.Calls)
		p.Choice(next("Calls", callSetNotes[calls]), &calls, callSetNames)
		settings.Calls = game.CallSet(calls)
	case game.SprintMode:
		step := p.Stepper(next("Size", ""), s.join(s.digits(settings.Side), " × ", s.digits(settings.Side)))
		settings.Side = game.SmallestSide + cycle(settings.Side-game.SmallestSide, step, game.LargestSide-game.SmallestSide+1)
		order := int(settings.Order)
		p.Choice(next("Table", ""), &order, orderNames)
		settings.Order = store.Order(order)
	case game.DuelMode:
	}
	if s.seats().Seats() > 1 {
		rounds := settings.Rounds - 1
		p.Choice(next("Rounds to win", ""), &rounds, roundNames)
		settings.Rounds = rounds + 1
	}

	note := ""
	if settings.Mode == game.DuelMode {
		note = "With a twist, each round's loser picks the next"
	}
	twists := slices.DeleteFunc([]game.Twist{game.NoTwist, game.AnyTwist, game.Tilted, game.LookAlikes, game.Sums, game.Reshuffle},
		func(t game.Twist) bool { return game.Config{Mode: settings.Mode, Twist: t}.Settled().Twist != t })
	current := s.configFor(s.party()).Twist
	if step := p.Stepper(next("Twists", note), twistNames[current]); step != 0 {
		settings.Twist = twists[cycle(slices.Index(twists, current), step, len(twists))]
	}
}
