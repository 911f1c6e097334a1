package store

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"numberhunt/input"
)

const mostWarnings = 20

// find returns the last statement with the name, as that is the one that counts.
func (d *document) find(name string) (statement, bool) {
	name = fold(name)
	for _, s := range slices.Backward(d.statements) {
		if fold(s.name) == name {
			return s, true
		}
	}
	return statement{}, false
}

// decode reads the settings. Whatever it cannot use keeps its default and earns a warning.
func (ft *format[S]) decode(d *document) (settings S, warnings []string) {
	settings = ft.defaults()
	known := map[string]field[S]{"version": {name: "version", codec: number(func(*S) *int { return new(int) }, 1, math.MaxInt32)}}
	for _, f := range ft.fields {
		known[fold(f.name)] = f
	}
	lines := map[string]int{}
	for _, s := range d.statements {
		warn := func(problem string) { warnings = append(warnings, fmt.Sprintf("line %d: %s", s.line, problem)) }
		f, ok := known[fold(s.name)]
		if !ok {
			if !d.newer {
				warn(unknown(s))
			}
			continue
		}
		before := settings
		if err := f.read(&settings, d.value(s)); err != nil {
			warn(fmt.Sprintf("%s = %s is ignored; %v", f.name, excerpt(d.raw(s)), err))
			continue
		}
		if earlier := lines[f.name]; earlier > 0 && settings != before {
			warn(fmt.Sprintf("%s is also set on line %d; the later one counts", f.name, earlier))
		}
		lines[f.name] = s.line
	}
	if len(warnings) > mostWarnings {
		warnings = append(warnings[:mostWarnings], fmt.Sprintf("has %d more problems", len(warnings)-mostWarnings))
	}
	if ft.reconcile != nil {
		warnings = append(warnings, ft.reconcile(&settings, lines)...)
	}
	return settings, warnings
}

func unknown(s statement) string {
	if strings.Contains(s.name, ".") {
		return excerpt(s.name) + " is ignored; settings go above any [heading]"
	}
	return excerpt(s.name) + " is not a setting; check its spelling"
}

// separateSeats moves one of two seats off a shared device: the second, unless only it was set.
func separateSeats(s *Settings, lines map[string]int) (warnings []string) {
	shared := s.Lineup[0]
	if shared != s.Lineup[1] || shared.IsBot {
		return nil
	}
	if lines["p1"] == 0 {
		s.Lineup[0].Device = s.Lineup.FreeKeys()
		return nil
	}
	s.Lineup[1].Device = s.Lineup.FreeKeys()
	if lines["p2"] == 0 {
		return nil
	}
	return []string{fmt.Sprintf("line %d: p1 and p2 cannot both be %s; p2 is %s", lines["p2"], shared, s.Lineup[1])}
}

// separateBindings gives clashing slots their defaults back. That can clash in
// turn, but each pass restores one more slot, and the defaults never clash.
func separateBindings(bindings *input.Bindings) (warnings []string) {
	defaults := input.DefaultBindings()
	for _, slot := range slices.Backward(slots()) {
		if slices.Equal(bindings.Controls(slot), defaults.Controls(slot)) {
			continue
		}
		for _, control := range bindings.Controls(slot) {
			if rival, clash := bindings.Rival(slot, control); clash {
				bindings.Set(slot, defaults.Controls(slot)...)
				warning := fmt.Sprintf("gives %s to both %s and %s; %[2]s keeps its default", control, slotName(slot), slotName(rival))
				return append([]string{warning}, separateBindings(bindings)...)
			}
		}
	}
	return nil
}
