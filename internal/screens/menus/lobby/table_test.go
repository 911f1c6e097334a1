package lobby

import (
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
)

func TestHoweverPlayersAreChosenNoTwoSeatsHaveOneName(t *testing.T) {
	names := rapid.SampledFrom([]seating.Name{"", "Ann", "ann", "Ann 2", "Bo", "Player 1", "player 2", "Pip"})
	devices := rapid.SampledFrom([]input.Device{input.Mouse, input.Arrows, input.Pad1, input.Pad2, input.Pad3})
	rapid.Check(t, func(t *rapid.T) {
		settings, table := setting.Defaults(), table{roster: &roster.Roster{}}
		for seat := range settings.Names {
			settings.Names[seat] = names.Draw(t, "saved name")
		}
		table.fill(&settings)
		anySeat := func() game.Seat { return game.Seat(rapid.IntRange(0, game.MaxSeats-1).Draw(t, "seat")) }
		t.Repeat(map[string]func(*rapid.T){
			"type":   func(t *rapid.T) { table.rename(anySeat(), names.Draw(t, "name")) },
			"leave":  func(*rapid.T) { table.leave(anySeat()) },
			"reopen": func(*rapid.T) { table.fill(&settings) },
			"step": func(*rapid.T) {
				if seat := anySeat(); table.seats[seat].IsPerson() {
					table.stepPlayer(seat, 1)
				}
			},
			"press": func(t *rapid.T) {
				device := devices.Draw(t, "device")
				if seat := table.seatOf(device); seat != game.Nobody {
					table.seats[seat].pressed, table.seats[seat].expected = true, false
				} else if open := table.firstOpen(); open != game.Nobody {
					table.join(device, open)
				}
			},
			"": func(t *rapid.T) {
				table.dropNumbers()
				table.store(&settings)
				for seat, s := range table.seats {
					if table.elsewhere(game.Seat(seat), s.Name) != game.Nobody || s.IsPerson() && s.Name == "" {
						t.Fatalf("%q", table.names())
					}
				}
			},
		})
	})
}
