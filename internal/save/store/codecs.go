package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/unicode/norm"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
)

// A codec moves one setting between the value S and its file. A failed read changes
// nothing, and its error says what was wanted.
type codec[S comparable] struct {
	read  func(*S, value) error
	write func(*S) string
}

// A value is what follows an equals sign, as text: one item, or those of a list.
// Quotes make no difference, so "60" and 60 are the same.
type value []string

// word is the value with case, spacing and a closing full stop ignored.
func (v value) word() string { return strings.TrimSuffix(plain(strings.Join(v, ",")), ".") }

// plain drops case and spaces, and reads the full-width letters of an East Asian keyboard as ASCII.
func plain(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(text)), ""))
}

func (v value) truth() (truth, ok bool) {
	switch v.word() {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

func (v value) wholeNumber(low, high int) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSuffix(v.word(), "%"), 64)
	return int(n), err == nil && n >= float64(low) && n <= float64(high) && n == float64(int(n))
}

func quote(text string) string {
	encoded, _ := toml.Marshal(strings.ToValidUTF8(text, "\uFFFD")) // a string always encodes
	return string(encoded)
}

func boolean[S comparable](part func(*S) *bool) codec[S] {
	return codec[S]{
		read: func(s *S, v value) error {
			truth, ok := v.truth()
			if !ok {
				return errors.New("use true or false")
			}
			*part(s) = truth
			return nil
		},
		write: func(s *S) string { return strconv.FormatBool(*part(s)) },
	}
}

func number[S comparable, T ~int](part func(*S) *T, low, high T) codec[S] {
	return codec[S]{
		read: func(s *S, v value) error {
			n, ok := v.wholeNumber(int(low), int(high))
			if !ok {
				return fmt.Errorf("use a whole number from %d to %d", low, high)
			}
			*part(s) = T(n)
			return nil
		},
		write: func(s *S) string { return strconv.Itoa(int(*part(s))) },
	}
}

func percent[S comparable](part func(*S) *Percent) codec[S] { return number(part, 0, 100) }

func choice[S comparable, T ~int](part func(*S) *T, names ...string) codec[S] {
	return codec[S]{
		read: func(s *S, v value) error {
			word := v.word()
			if truth, ok := v.truth(); ok {
				word = map[bool]string{true: "on", false: "off"}[truth]
			}
			i := slices.Index(names, word)
			if i < 0 {
				return fmt.Errorf("use one of %s", strings.Join(names, ", "))
			}
			*part(s) = T(i)
			return nil
		},
		write: func(s *S) string { return quote(names[*part(s)]) },
	}
}

func text[S comparable](part func(*S) *string) codec[S] {
	return codec[S]{
		read: func(s *S, v value) error {
			if len(v) != 1 {
				return errors.New("use one name in quotes")
			}
			*part(s) = strings.ToValidUTF8(v[0], "\uFFFD")
			return nil
		},
		write: func(s *S) string { return quote(*part(s)) },
	}
}

func playerName(seat game.Seat) codec[Settings] {
	anyText := text(func(s *Settings) *string { return &s.Names[seat] })
	return codec[Settings]{
		read: func(s *Settings, v value) error {
			read := *s
			if err := anyText.read(&read, v); err != nil {
				return err
			}
			name := TidyName(read.Names[seat])
			if utf8.RuneCountInString(name) > LongestName {
				return fmt.Errorf("use at most %d letters", LongestName)
			}
			s.Names[seat] = name
			return nil
		},
		write: anyText.write,
	}
}

// TidyName joins accents to their letters and evens out spaces, so that one player has one name.
func TidyName(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }

func frameCap() codec[Settings] {
	limit := number(func(s *Settings) *FPS { return &s.FrameCap }, 20, 500)
	return codec[Settings]{
		read: func(s *Settings, v value) error {
			if v.word() == "screen" {
				s.FrameCap = ScreenRate
			} else if err := limit.read(s, v); err != nil {
				return fmt.Errorf("%w, or screen", err)
			}
			return nil
		},
		write: func(s *Settings) string {
			if s.FrameCap == ScreenRate {
				return quote("screen")
			}
			return limit.write(s)
		},
	}
}

func controller(seat game.Seat) codec[Settings] {
	return codec[Settings]{
		read: func(s *Settings, v value) error {
			c, ok := lineup.Parse(seat, v.word())
			if !ok {
				return errors.New("use mouse, wasd, arrows, pad1 to pad4, or a bot such as bot:easy")
			}
			s.Lineup[seat] = c
			return nil
		},
		write: func(s *Settings) string { return quote(s.Lineup[seat].String()) },
	}
}

func binding(slot input.Slot) codec[Settings] {
	return codec[Settings]{
		read: func(s *Settings, v value) error {
			if len(v) == 1 && strings.Contains(v[0], ", ") {
				v = strings.Split(v[0], ", ")
			}
			if len(v) == 0 || len(v) > input.MaxControls {
				return fmt.Errorf("use 1 to %d names", input.MaxControls)
			}
			controls := make([]input.Control, len(v))
			for i, name := range v {
				control, ok := input.ParseControl(slot.Device, plain(name))
				if !ok {
					return fmt.Errorf("%s is unknown; the Controls tab can record it for you", excerpt(name))
				}
				if purpose, reserved := input.Reserved(control); reserved {
					return fmt.Errorf("%s %s, so pick another", control, purpose)
				}
				controls[i] = control
			}
			s.Bindings.Set(slot, controls...)
			return nil
		},
		write: func(s *Settings) string {
			var names []string
			for _, control := range s.Bindings.Controls(slot) {
				names = append(names, quote(control.String()))
			}
			if len(names) == 1 {
				return names[0]
			}
			return "[" + strings.Join(names, ", ") + "]"
		},
	}
}
