package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

// An option is a row on the options page.
type option struct {
	name    ui.Name
	label   words.Text
	applies func(*setting.Settings) bool
	value   func(*setting.Settings) string
	step    func(s *setting.Settings, step int)
	// brief is the value in a word or two, for the button that leads here. It is empty if that goes without saying.
	brief func(*setting.Settings) string
}

// A party draws its own modes, rounds and twists. The order is also that of the summary, which may have to leave out the last.
var options = [...]option{
	{
		name: "powers", label: words.PowersOption,
		applies: func(s *setting.Settings) bool { return s.Party || s.Mode.HasPowers() && !isTogether(s) },
		value:   func(s *setting.Settings) string { return either(s.Powers, words.PowersSample, words.Off) },
		step:    func(s *setting.Settings, _ int) { s.Powers = !s.Powers },
		brief:   func(s *setting.Settings) string { return either(s.Powers, words.PowersOption, words.NoPowers) },
	},
	{
		name: "twists", label: words.TwistsOption,
		applies: func(s *setting.Settings) bool { return !s.Party },
		value:   func(s *setting.Settings) string { return words.TwistSamples[settled(s.Mode, s.Twist)].String() },
		step: func(s *setting.Settings, step int) {
			all := append([]game.Twist{game.NoTwist, game.AnyTwist}, game.Twists()...)
			s.Twist = next(slices.DeleteFunc(all, func(t game.Twist) bool { return settled(s.Mode, t) != t }), settled(s.Mode, s.Twist), step)
		},
		brief: func(s *setting.Settings) string {
			twist := settled(s.Mode, s.Twist)
			return either(twist == game.NoTwist, "", words.Twists[twist].Name)
		},
	},
	{
		name: "sides", label: words.SidesOption,
		applies: func(s *setting.Settings) bool { return s.Party || s.Mode.HasSides() },
		value:   func(s *setting.Settings) string { return words.SidesSamples[s.Sides].String() },
		step:    func(s *setting.Settings, step int) { s.Sides = ui.Cycle(s.Sides, step, len(words.SidesSamples)) },
		brief:   func(s *setting.Settings) string { return words.SidesInBrief[s.Sides].String() },
	},
	{
		name: "table", label: words.TableOption, applies: usesTable,
		value: func(s *setting.Settings) string {
			return [...]string{setting.Forward: words.ForwardTable.String(), setting.Reverse: words.ReverseTable(s.Side * s.Side), setting.DailyTable: words.DailyBoard.String()}[s.Order]
		},
		step:  func(s *setting.Settings, step int) { s.Order = ui.Cycle(s.Order, step, int(setting.DailyTable)+1) },
		brief: func(s *setting.Settings) string { return words.OrdersInBrief[s.Order].String() },
	},
	{
		name: "calls", label: words.CallsOption, applies: usesCalls,
		value: func(s *setting.Settings) string { return words.CallsSamples[s.Calls].String() },
		step:  func(s *setting.Settings, step int) { s.Calls = ui.Cycle(s.Calls, step, len(words.CallsSamples)) },
		brief: func(s *setting.Settings) string { return words.CallsInBrief[s.Calls].String() },
	},
	{
		name: "rounds", label: words.RoundsOption,
		applies: func(s *setting.Settings) bool { return !s.Party && !isTogether(s) }, // together, it is one round
		value:   func(s *setting.Settings) string { return words.RoundsToWin(s.Rounds) },
		step:    func(s *setting.Settings, step int) { s.Rounds = 1 + ui.Cycle(s.Rounds-1, step, setting.MaxRounds) },
		brief:   func(s *setting.Settings) string { return words.RoundsInBrief(s.Rounds) },
	},
	{
		name: "numbers", label: words.NumbersOption, applies: usesCalls, value: numbers, brief: numbers,
		step: func(s *setting.Settings, step int) { s.Numbers = next(game.NumberChoices(), highest(s), step) },
	},
	{
		name: "size", label: words.SizeOption, applies: usesTable,
		value: func(s *setting.Settings) string { return words.TableSample(s.Side) },
		step: func(s *setting.Settings, step int) {
			s.Side = game.SmallestSide + ui.Cycle(s.Side-game.SmallestSide, step, game.LargestSide-game.SmallestSide+1)
		},
		brief: func(s *setting.Settings) string { return words.NumbersUpTo(game.Number(s.Side * s.Side)) },
	},
}

// summarise says in one line what is set. It leaves out whatever does not fit.
func summarise(s *setting.Settings, fits func(line string) bool) (line string) {
	briefs := make([]string, 0, len(options))
	for i := range options {
		if o := &options[i]; o.applies(s) && o.brief(s) != "" {
			briefs = append(briefs, o.brief(s))
		}
	}
	for shown := len(briefs); shown > 0 && (line == "" || !fits(line)); shown-- {
		line = words.Summary(briefs[:shown], shown < len(briefs))
	}
	return line
}

func either(first bool, a, b words.Text) string {
	if first {
		return a.String()
	}
	return b.String()
}

func isTogether(s *setting.Settings) bool { return s.Mode.HasSides() && s.Sides == game.Together }
func numbers(s *setting.Settings) string  { return words.NumbersUpTo(highest(s)) }
func usesCalls(s *setting.Settings) bool  { return s.Party || s.Mode.UsesCalls() }
func usesTable(s *setting.Settings) bool  { return !s.Party && s.Mode.UsesTable() }

func highest(s *setting.Settings) game.Number {
	return game.Config{Mode: game.RaceMode, Numbers: s.Numbers}.Highest()
}

func settled(mode game.Mode, twist game.Twist) game.Twist {
	return game.Config{Rules: game.RulesVersion, Mode: mode, Twist: twist}.Settled().Twist
}

func next[T comparable](list []T, current T, step int) T {
	return list[ui.Cycle(slices.Index(list, current), step, len(list))]
}
