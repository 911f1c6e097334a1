package setting

import (
	"fmt"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

type codec = tomlfile.Codec[Settings]

func percent(part func(*Settings) *Percent) codec { return tomlfile.Number(part, 0, 100) }

func playerName(seat game.Seat) codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			if len(v) != 1 {
				return at.NeedsText()
			}
			name := seating.CleanName(v[0])
			if !name.Fits() {
				return at.NeedsFewerLetters(seating.LongestName)
			}
			s.Names[seat] = name
			return words.Notice{}
		},
		Write: func(s *Settings) string { return tomlfile.Quote(string(s.Names[seat])) },
	}
}

func frameCap() codec {
	const lowest, highest, screen = 20, 500, "screen"
	limit := tomlfile.Number(func(s *Settings) *FPS { return &s.FrameCap }, lowest, highest)
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			if v.Word() == screen {
				s.FrameCap = ScreenRate
			} else if limit.Read(s, v, at) != (words.Notice{}) {
				return at.NeedsNumberOr(lowest, highest, screen)
			}
			return words.Notice{}
		},
		Write: func(s *Settings) string {
			if s.FrameCap == ScreenRate {
				return tomlfile.Quote(screen)
			}
			return limit.Write(s)
		},
	}
}

// mode leaves Settings.Mode alone for a party or an Expedition.
func mode() codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			if !s.ChooseMode(v.Word()) {
				return at.NeedsOneOf(ModeNames())
			}
			return words.Notice{}
		},
		Write: func(s *Settings) string { return tomlfile.Quote(s.ModeName()) },
	}
}

func language() codec {
	parse := func(v tomlfile.Value) (words.Language, bool) { return words.ParseLanguage(v.Word()) }
	spell := func(l words.Language) string { return tomlfile.Quote(l.Code()) }
	return tomlfile.Parsed(func(s *Settings) *words.Language { return &s.Language }, parse, spell, tomlfile.OneOf(words.LanguageCodes()))
}

func numbers() codec {
	parse := func(v tomlfile.Value) (game.Number, bool) {
		highest, ok := v.WholeNumber(1, game.Cells)
		return game.Number(highest), ok && slices.Contains(game.NumberChoices(), game.Number(highest))
	}
	return tomlfile.Parsed(func(s *Settings) *game.Number { return &s.Numbers }, parse, game.Number.Text, tomlfile.OneOf(NumberNames()))
}

func controller(seat game.Seat) codec {
	parse := func(v tomlfile.Value) (seating.Controller, bool) { return seating.Parse(seat, v.Word()) }
	return tomlfile.Parsed(func(s *Settings) *seating.Controller { return &s.Lineup[seat] }, parse, quoted, words.FileLine.NeedsController)
}

func onlyButton() codec {
	parse := func(v tomlfile.Value) (input.Switch, bool) {
		return input.ParseSwitch(tomlfile.Plain(strings.Join(v, ","))) // not Word, as a key can be "."
	}
	return tomlfile.Parsed(func(s *Settings) *input.Switch { return &s.Switch }, parse, quoted, words.FileLine.NeedsSwitch)
}

func quoted[T fmt.Stringer](value T) string { return tomlfile.Quote(value.String()) }

func binding(slot input.Slot) codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			if len(v) == 1 && strings.Contains(v[0], ", ") {
				v = strings.Split(v[0], ", ")
			}
			if len(v) == 0 || len(v) > input.MaxControls {
				return at.NeedsControls(input.MaxControls)
			}
			controls := make([]input.Control, len(v))
			for i, name := range v {
				control, ok := input.ParseControl(slot.Device, tomlfile.Plain(name))
				if !ok {
					return at.UnknownControl(tomlfile.Excerpt(name))
				}
				if _, reserved := input.Reserved(control); reserved {
					return at.ReservedControl(control.String())
				}
				controls[i] = control
			}
			s.Bindings.Set(slot, controls...)
			return words.Notice{}
		},
		Write: func(s *Settings) string {
			var names []string
			for _, control := range s.Bindings.Controls(slot) {
				names = append(names, quoted(control))
			}
			if len(names) == 1 {
				return names[0]
			}
			return "[" + strings.Join(names, ", ") + "]"
		},
	}
}
