package play

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/game/replay"
)

type diary struct{ events []game.Event }

func (d *diary) Decided(e game.Event)                  { d.events = append(d.events, e) }
func (*diary) Moved(game.Millis, game.Seat, game.Cell) {}
func (*diary) Ignored(game.Command)                    {}

func drawConfig(t *rapid.T, mode game.Mode, twist game.Twist) game.Config {
	handicap := rapid.Custom(func(t *rapid.T) game.Handicap {
		return game.Handicap{HeadStart: game.Percent(rapid.IntRange(0, 50).Draw(t, "start")), ShortLockout: rapid.Bool().Draw(t, "short")}
	})
	return game.Config{
		Rules: game.Version(rapid.IntRange(1, game.RulesVersion).Draw(t, "rules")),
		Mode:  mode, Twist: twist, Seed: game.Seed(rapid.Uint64().Draw(t, "seed")),
		Seats: rapid.IntRange(1, 4).Draw(t, "seats"), RoundsToWin: rapid.IntRange(1, 2).Draw(t, "rounds"),
		Powers: rapid.Bool().Draw(t, "powers"), MayDraw: rapid.Bool().Draw(t, "may draw"),
		Calls:     game.CallSet(rapid.IntRange(0, 2).Draw(t, "calls")),
		Table:     game.Table{Side: rapid.IntRange(3, 10).Draw(t, "side"), Reverse: rapid.Bool().Draw(t, "reverse")},
		Handicaps: [2]game.Handicap{handicap.Draw(t, "first"), handicap.Draw(t, "second")},
	}
}

// meddle starts each round with any commands at all, and then lets bots finish it.
func meddle(t *rapid.T, config game.Config) (replay.Replay, []game.Event) {
	var seen diary
	r := NewReferee(config, &seen)
	m := r.Match
	for seat := range m.Seats() {
		r.Agents[seat] = bot.New(bot.Level(rapid.IntRange(0, 2).Draw(t, "level")), seat, config.Seed)
	}
	for m.Phase() != game.MatchOver {
		_, offer := m.TwistChoice()
		m.ChooseTwist(offer[rapid.IntRange(0, 2).Draw(t, "twist")])
		r.Deal()
		r.Open()
		for range 30 {
			// A wait of 0 sends into a millisecond that has been played, as a pause and a resume can.
			r.PlayThrough(m.Now() + rapid.SampledFrom([]game.Millis{0, 1, 166, 300, 2900, 11_000}).Draw(t, "wait"))
			for range rapid.IntRange(1, 3).Draw(t, "commands") {
				r.Send(m.Now(), game.Command{
					Seat: game.Seat(rapid.IntRange(0, int(m.Seats())-1).Draw(t, "seat")),
					Verb: rapid.SampledFrom([]game.Verb{game.Tap, game.Mark, game.Pick, game.Highlight, game.Move}).Draw(t, "verb"),
					Cell: game.Cell(rapid.IntRange(0, int(config.Grid().Cells())-1).Draw(t, "cell")),
				})
			}
		}
		if r.PlayThrough(m.Now() + 3_600_000); m.Phase() == game.Playing {
			t.Fatalf("round %d cannot be finished: %+v", m.Round(), m.Call())
		}
	}
	recording := r.Replay()
	recording.Players = make([]replay.Player, m.Seats())
	return recording, seen.events
}

func TestEveryRoundEndsAndItsReplayGivesTheSameEvents(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, twist := range append(game.Twists(), game.NoTwist) {
			if twist != game.NoTwist && !twist.Suits(mode) {
				continue
			}
			t.Run(mode.String()+"/"+twist.String(), rapid.MakeCheck(func(t *rapid.T) {
				recording, want := meddle(t, drawConfig(t, mode, twist))
				script, err := replay.Decode(recording.Encode())
				if err != nil {
					t.Fatal(err)
				}
				if _, last, err := script.Verify(); err != nil || last != want[len(want)-1] {
					t.Fatalf("verifying ends with %+v: %v", last, err)
				}
				var seen diary
				frame := game.Millis(rapid.IntRange(7, 400).Draw(t, "frame"))
				r := NewReferee(script.Config, &seen)
				for r.script = script; r.Match.Phase() != game.MatchOver; {
					for r.Deal(); r.Match.Phase() == game.Playing; {
						r.PlayThrough(r.Match.Now() + frame)
					}
				}
				if !slices.Equal(seen.events, want) {
					t.Fatalf("watching gave %d events, and playing %d", len(seen.events), len(want))
				}
			}))
		}
	}
}

type limits struct {
	diary
	t       *testing.T
	r       *Referee
	cursors [2]game.Cell
	moved   [2]game.Millis
}

func (l *limits) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	grid, from, neighbours := l.r.Match.Config().Grid(), l.cursors[seat], 0
	for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		if grid.Step(from, step[0], step[1]) == cursor {
			neighbours++
		}
	}
	if age := at - l.r.Match.Call().Since; neighbours == 0 || at-l.moved[seat] < 75 || age < 300 {
		l.t.Fatalf("seat %d went from %d to %d, %d ms after its last move and %d after the call", seat, from, cursor, at-l.moved[seat], age)
	}
	l.cursors[seat], l.moved[seat] = cursor, at
}

func TestBotsKeepToAPersonsLimitsInEveryMode(t *testing.T) {
	for _, mode := range game.Modes() {
		for seed := range game.Seed(10) {
			l := &limits{t: t}
			l.r = NewReferee(game.Config{Mode: mode, Seed: seed, Seats: 2}, l)
			l.r.Agents[0], l.r.Agents[1] = bot.New(bot.Hard, 0, seed), bot.New(bot.Hard, 1, seed)
			l.r.Deal()
			l.cursors = [2]game.Cell(l.r.Cursors)
			if l.r.PlayThrough(3_600_000); l.moved[0] == 0 || l.r.Match.Phase() == game.Playing {
				t.Errorf("%s: the bots did not play", mode)
			}
		}
	}
}
