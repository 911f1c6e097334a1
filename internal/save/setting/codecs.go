package setting

import (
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

// mode leaves Settings.Mode alone for a party.
func mode() codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			if !s.ChooseMode(v.Word()) {
				return at.NeedsOneOf(ModeNames())
			}
			return words.Notice{}
		},
		Write: func(s *Settings) string {
			if s.Party {
				return tomlfile.Quote(PartyName)
			}
			return tomlfile.Quote(s.Mode.String())
		},
	}
}

func language() codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			chosen, ok := words.ParseLanguage(v.Word())
			if !ok {
				return at.NeedsOneOf(words.LanguageCodes())
			}
			s.Language = chosen
			return words.Notice{}
		},
		Write: func(s *Settings) string { return tomlfile.Quote(s.Language.Code()) },
	}
}

func numbers() codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			highest, ok := v.WholeNumber(1, game.Cells)
			if !ok || !slices.Contains(game.NumberChoices(), game.Number(highest)) {
				return at.NeedsOneOf(NumberNames())
			}
			s.Numbers = game.Number(highest)
			return words.Notice{}
		},
		Write: func(s *Settings) string { return s.Numbers.Text() },
	}
}

func controller(seat game.Seat) codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			c, ok := seating.Parse(seat, v.Word())
			if !ok {
				return at.NeedsController()
			}
			s.Lineup[seat] = c
			return words.Notice{}
		},
		Write: func(s *Settings) string { return tomlfile.Quote(s.Lineup[seat].String()) },
	}
}

func onlyButton() codec {
	return codec{
		Read: func(s *Settings, v tomlfile.Value, at words.FileLine) words.Notice {
			only, ok := input.ParseSwitch(tomlfile.Plain(strings.Join(v, ","))) // not Word, as a key can be "."
			if !ok {
				return at.NeedsSwitch()
			}
			s.Switch = only
			return words.Notice{}
		},
		Write: func(s *Settings) string { return tomlfile.Quote(s.Switch.String()) },
	}
}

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
				names = append(names, tomlfile.Quote(control.String()))
			}
			if len(names) == 1 {
				return names[0]
			}
			return "[" + strings.Join(names, ", ") + "]"
		},
	}
}
