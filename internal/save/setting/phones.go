package setting

import "numberhunt/internal/seating"

// WithoutPhones is the settings as they are saved. Phones are off at each launch, so their seats are closed up.
func (s Settings) WithoutPhones() Settings {
	if !s.Lineup.HasPhones() {
		return s
	}
	var staying seating.Players
	next := 0
	for _, p := range s.Players() {
		if !p.Device.IsPhone() {
			staying[next] = p
			next++
		}
	}
	for seat, p := range staying {
		s.Lineup[seat], s.Names[seat], s.Handicaps[seat] = p.Controller, p.Name, p.Help
	}
	if s.Lineup[0].IsEmpty() { // the settings cannot say that nobody plays
		s.Lineup = seating.Default()
	}
	return s
}
