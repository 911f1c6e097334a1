package replay

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
)

func TestAReplayKeepsItsRulesAndVerifiesUnderThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := game.Config{
			Mode:  rapid.SampledFrom([]game.Mode{game.RushMode, game.RaceMode}).Draw(t, "mode"),
			Rules: game.Version(rapid.IntRange(0, game.RulesVersion).Draw(t, "rules")),
			Seed:  game.Seed(rapid.Uint64().Draw(t, "seed")), Seats: rapid.IntRange(1, game.MaxSeats).Draw(t, "seats"),
			Twist: game.Twist(rapid.IntRange(0, int(game.AnyTwist)).Draw(t, "twist")), RoundsToWin: rapid.IntRange(1, 2).Draw(t, "rounds"),
		}
		config.SetHandicap(0, game.Handicap{HeadStart: game.Percent(rapid.IntRange(0, 50).Draw(t, "head start"))})
		played := record(config, func(m *game.Match) (game.Millis, []game.Command) {
			seat := game.Seat(rapid.IntRange(0, config.Seats-1).Draw(t, "seat"))
			stray := game.Command{Seat: m.Seats() - 1, Cell: game.Cell(rapid.IntRange(-1, game.Cells-1).Draw(t, "stray"))}
			return rapid.SampledFrom([]game.Millis{700, 1, 2000}).Draw(t, "wait"), append(rightTap(m, seat), stray)
		})
		read, err := Decode(played.Encode())
		if err != nil || !reflect.DeepEqual(read, played) {
			t.Fatalf("%+v came back as %+v: %v", played, read, err)
		}
		if _, last, err := read.Verify(); err != nil || last.Kind != game.MatchEnded {
			t.Fatalf("verifying ends with %+v: %v", last, err)
		}
	})
}
