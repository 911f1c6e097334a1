package menus

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
)

var (
	callSetNames = func() (names []string) {
		for _, set := range words.CallSets {
			names = append(names, set.Name.String())
		}
		return names
	}()
	roundNames = func() (names []string) {
		for rounds := range setting.MaxRounds {
			names = append(names, words.Count(rounds+1))
		}
		return names
	}()
)

// optionRows are the rows between the seats and Start. A mode with many options gets low ones, with no notes.
type optionRows struct {
	screens.Form
	crowded bool
}

func (o *optionRows) row(label, note string) ui.Row {
	switch {
	case o.crowded:
		return ui.Row{Rect: o.Next(47), Label: label, Wide: true}
	case note != "":
		return ui.Row{Rect: o.Next(90), Label: label, Note: note, Wide: true}
	}
	return ui.Row{Rect: o.Next(52), Label: label, Wide: true}
}

func (s *setup) options() {
	p, settings, mode := s.UI, s.prefs, s.prefs.Mode
	rows := optionRows{screens.Form{Y: 352, Gap: 6}, mode.UsesTable()}
	twistsNote := words.TwistsNote
	if mode.UsesCalls() {
		calls := int(settings.Calls)
		p.Choice(rows.row(words.CallsOption.String(), words.CallSets[calls].Note.String()), &calls, callSetNames)
		settings.Calls, twistsNote = game.CallSet(calls), "" // there is room for one note
	}
	if mode.UsesTable() {
		step := p.Stepper(rows.row(words.SizeOption.String(), ""), words.TableSize(settings.Side))
		settings.Side = game.SmallestSide + ui.Cycle(settings.Side-game.SmallestSide, step, game.LargestSide-game.SmallestSide+1)
		order := int(settings.Order)
		p.Choice(rows.row(words.TableOption.String(), ""), &order, words.Orders.Strings())
		settings.Order = setting.Order(order)
	}
	if s.seats().Seats() > 1 {
		rounds := settings.Rounds - 1
		p.Choice(rows.row(words.RoundsOption.String(), ""), &rounds, roundNames)
		settings.Rounds = rounds + 1
	}

	twists := slices.DeleteFunc([]game.Twist{game.NoTwist, game.AnyTwist, game.Tilted, game.LookAlikes, game.Sums, game.Reshuffle},
		func(t game.Twist) bool { return game.Config{Mode: mode, Twist: t}.Settled().Twist != t })
	current := s.party().Config(&settings.Settings).Twist
	twistsRow := rows.row(words.TwistsOption.String(), twistsNote.String())
	if mode.HasDailyBoard() && !mode.UsesTable() { // a table has its daily one among its orders
		const dailyWidth, gap = 226, 6
		twistsRow.Rect.W -= dailyWidth + gap
		daily := twistsRow.Rect.Move(twistsRow.Rect.W+gap, 0)
		daily.W = dailyWidth
		p.Toggle(ui.Row{Rect: daily, Label: words.DailyOption.String()}, &settings.Daily)
	}
	step := p.Stepper(twistsRow, words.Twists[current].Name.String())
	if step != 0 {
		settings.Twist = twists[ui.Cycle(slices.Index(twists, current), step, len(twists))]
	}
}
