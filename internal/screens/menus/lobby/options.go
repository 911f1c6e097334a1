package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

// An option is a tile under the cards.
type option struct {
	name    ui.Name
	label   words.Text
	applies func(*setting.Settings) bool
	value   func(*setting.Settings) string
	step    func(s *setting.Settings, step int)
}

// A party draws its own modes, rounds and twists, so it has only the options that come first.
var options = [...]option{
	{
		"sides", words.SidesOption,
		func(s *setting.Settings) bool { return s.Party || s.Mode.HasSides() },
		func(s *setting.Settings) string { return words.SidesSamples[s.Sides].String() },
		func(s *setting.Settings, step int) { s.Sides = ui.Cycle(s.Sides, step, len(words.SidesSamples)) },
	},
	{
		"numbers", words.NumbersOption, usesCalls,
		func(s *setting.Settings) string { return words.NumbersUpTo(highest(s)) },
		func(s *setting.Settings, step int) { s.Numbers = next(game.NumberChoices(), highest(s), step) },
	},
	{
		"calls", words.CallsOption, usesCalls,
		func(s *setting.Settings) string { return words.CallsSamples[s.Calls].String() },
		func(s *setting.Settings, step int) { s.Calls = ui.Cycle(s.Calls, step, len(words.CallsSamples)) },
	},
	{
		"size", words.SizeOption, usesTable,
		func(s *setting.Settings) string { return words.TableSample(s.Side) },
		func(s *setting.Settings, step int) {
			s.Side = game.SmallestSide + ui.Cycle(s.Side-game.SmallestSide, step, game.LargestSide-game.SmallestSide+1)
		},
	},
	{
		"table", words.TableOption, usesTable,
		func(s *setting.Settings) string {
			return [...]string{setting.Forward: words.ForwardTable.String(), setting.Reverse: words.ReverseTable(s.Side * s.Side), setting.DailyTable: words.DailyBoard.String()}[s.Order]
		},
		func(s *setting.Settings, step int) { s.Order = ui.Cycle(s.Order, step, int(setting.DailyTable)+1) },
	},
	{
		"rounds", words.RoundsOption,
		func(s *setting.Settings) bool { return !s.Party },
		func(s *setting.Settings) string {
			if s.Mode.HasSides() && s.Sides == game.Together {
				return words.OneRoundTogether.String()
			}
			return words.RoundsToWin(s.Rounds)
		},
		func(s *setting.Settings, step int) { s.Rounds = 1 + ui.Cycle(s.Rounds-1, step, setting.MaxRounds) },
	},
	{
		"twists", words.TwistsOption,
		func(s *setting.Settings) bool { return !s.Party },
		func(s *setting.Settings) string { return words.TwistSamples[settled(s.Mode, s.Twist)].String() },
		func(s *setting.Settings, step int) {
			all := []game.Twist{game.NoTwist, game.AnyTwist, game.Tilted, game.LookAlikes, game.Sums, game.Reshuffle}
			s.Twist = next(slices.DeleteFunc(all, func(t game.Twist) bool { return settled(s.Mode, t) != t }), settled(s.Mode, s.Twist), step)
		},
	},
	{
		"board", words.BoardOption,
		func(s *setting.Settings) bool { return !s.Party && s.Mode.HasDailyBoard() && !s.Mode.UsesTable() }, // a table has its daily one among its orders
		func(s *setting.Settings) string {
			if s.Daily {
				return words.DailyBoard.String()
			}
			return words.NewBoard.String()
		},
		func(s *setting.Settings, _ int) { s.Daily = !s.Daily },
	},
}

func usesCalls(s *setting.Settings) bool { return s.Party || s.Mode.UsesCalls() }
func usesTable(s *setting.Settings) bool { return !s.Party && s.Mode.UsesTable() }

func highest(s *setting.Settings) game.Number {
	return game.Config{Mode: game.RaceMode, Numbers: s.Numbers}.Highest()
}

func settled(mode game.Mode, twist game.Twist) game.Twist {
	return game.Config{Mode: mode, Twist: twist}.Settled().Twist
}

func next[T comparable](list []T, current T, step int) T {
	return list[ui.Cycle(slices.Index(list, current), step, len(list))]
}
