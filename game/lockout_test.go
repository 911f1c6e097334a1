package game

import (
	"slices"
	"testing"
)

// lockouts has a seat miss five times, each so long after its last lockout. If it drums, it also presses in the lockouts.
func lockouts(config Config, after Millis, drums bool) (lengths []Millis) {
	config.Mode = SprintMode
	m := New(config)
	m.Apply(0, nil)
	wrong := []Press{{0, m.Config().Grid().whole().without(m.Call().Cells).nth(0)}}
	for range 5 {
		m.Step(m.Player(0).LockedUntil+after, wrong)
		left, whole := m.LockoutLeft(0)
		if lengths = append(lengths, whole); drums {
			m.Step(m.Now()+left-1, wrong)
		}
	}
	return lengths
}

func TestALockoutGrowsOnlyForSomeoneWhoNeverStopsToLook(t *testing.T) {
	growing, steady := []Millis{700, 1400, 2800, 5600, 5600}, []Millis{700, 700, 700, 700, 700}
	button := Config{Rules: 3, Handicaps: [2]Handicap{{OneButton: true}}}
	for name, c := range map[string]struct{ got, want []Millis }{
		"mashing":                {lockouts(Config{Rules: 3}, 100, true), growing},
		"timed to the lockout":   {lockouts(Config{Rules: 3}, 499, false), growing},
		"a child who is trying":  {lockouts(Config{Rules: 3}, 500, false), steady},
		"one who also fidgets":   {lockouts(Config{Rules: 3}, 1000, true), steady},
		"a press on every hop":   {lockouts(button, DefaultHop, true), growing},
		"letting a hop go by":    {lockouts(button, 2*DefaultHop, true), steady},
		"mashing with version 2": {lockouts(Config{Rules: 2}, 100, true), steady},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: %v", name, c.got)
		}
	}
}

func TestALevelRoundEndsAMatchThatMayDraw(t *testing.T) {
	for mayDraw, want := range map[bool]Phase{true: MatchOver, false: RoundOver} {
		m := New(Config{Rules: 3, Mode: SprintMode, Seats: 2, RoundsToWin: 1, Table: Table{Side: 4}, MayDraw: mayDraw})
		events := m.Apply(0, nil)
		for turn := range Seat(16) {
			events = m.Step(Millis(turn+1), []Press{{turn % 2, m.Call().Cells.nth(0)}})
		}
		if last := events[len(events)-1]; m.Phase() != want || last.Seat != Nobody || (last.Kind == MatchEnded) != mayDraw {
			t.Errorf("it ended with %+v", last)
		}
	}
}
