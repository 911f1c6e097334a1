package devices

import (
	"slices"

	"numberhunt/input"
)

// LetterKey is the key for a shortcut that is known by its letter: the one that shows it, or on a layout that
// has none, the one in its place on a US keyboard. It is input.NoControl if a player has bound that key.
func (s *Set) LetterKey(letter input.Control) input.Control {
	key := letter
	for control, label := range s.painter.Layout {
		if label == letter.String() {
			key = control
		}
	}
	if key == s.only.Control || key == s.MuteKey() {
		return input.NoControl
	}
	for _, device := range [...]input.Device{input.WASD, input.Arrows, input.Key1, input.Key2} {
		for verb := input.Up; verb <= input.Press; verb++ {
			if slices.Contains(s.bindings.Controls(input.Slot{Device: device, Verb: verb}), key) {
				return input.NoControl
			}
		}
	}
	return key
}

// LetterHint is the LetterKey to show, which is none for someone who holds a pad or a phone.
func (s *Set) LetterHint(letter input.Control) input.Control {
	if s.Last.IsPad() || s.seats.IsRemote() {
		return input.NoControl
	}
	return s.LetterKey(letter)
}

// PressesLetter reports a press of a LetterKey.
func (s *Set) PressesLetter(action input.Action, letter input.Control) bool {
	return action.Verb == input.Other && action.Control != input.NoControl && action.Control == s.LetterKey(letter)
}

// The letters that start a solo game again, and copy its result.
const (
	AgainLetter input.Control = 'R'
	CopyLetter  input.Control = 'C'
)
