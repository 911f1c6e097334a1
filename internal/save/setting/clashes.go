package setting

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save"
	"numberhunt/internal/text/words"
)

// separateSeats moves one of two seats off a shared device: the later, unless only it was set.
func separateSeats(s *Settings, lines map[string]int) (warnings []words.Notice) {
	for later := range game.Seat(len(s.Lineup)) {
		shared := s.Lineup[later].Device
		earlier := s.Lineup.SeatOf(shared)
		if earlier == game.Nobody || earlier == later {
			continue
		}
		if lines[SeatName(earlier)] == 0 {
			s.Lineup[earlier].Device = s.Lineup.FreeDevice()
			continue
		}
		s.Lineup[later].Device = s.Lineup.FreeDevice()
		if line := lines[SeatName(later)]; line > 0 {
			at := words.FileLine{File: save.SettingsName, Number: line, Name: SeatName(later)}
			warnings = append(warnings, at.SharedDevice(SeatName(earlier), shared.String(), s.Lineup[later].String()))
		}
	}
	return warnings
}

// separateBindings gives clashing slots their defaults back. That can clash in
// turn, but each pass restores one more slot, and the defaults never clash.
func separateBindings(bindings *input.Bindings) (warnings []words.Notice) {
	defaults := input.DefaultBindings()
	bindings.GiveWay()
	for _, slot := range slices.Backward(slots()) {
		if slices.Equal(bindings.Controls(slot), defaults.Controls(slot)) {
			continue
		}
		for _, control := range bindings.Controls(slot) {
			if rival, clash := bindings.Rival(slot, control); clash {
				bindings.Set(slot, defaults.Controls(slot)...)
				warning := words.FileSharedControl(save.SettingsName, control.String(), slotName(slot), slotName(rival))
				return append([]words.Notice{warning}, separateBindings(bindings)...)
			}
		}
	}
	return nil
}
