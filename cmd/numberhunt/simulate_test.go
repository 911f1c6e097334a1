package main

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/app"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

var bots = seating.Lineup{seating.Bot(bot.Hard), seating.Bot(bot.Normal)}

func botSeries(mode game.Mode, seed game.Seed, matches uint64) series {
	return series{
		config: game.Config{Rules: game.RulesVersion, Mode: mode, Seed: seed, Seats: 2, RoundsToWin: 2, Twist: game.Reshuffle, Powers: true},
		seats:  bots, matches: matches, window: draw.Vec{X: draw.Width, Y: draw.Height},
	}
}

func output(t *testing.T, s series) []byte {
	var out bytes.Buffer
	if err := s.play(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestASimulatedMatchLogsWhatTheGameLogs(t *testing.T) {
	for _, mode := range game.Modes() {
		r := playtest.Title(playtest.SkipMenus, playtest.Powers, playtest.Mode(mode), func(c *app.Config) {
			c.Seed, c.Settings.Lineup, c.Settings.Rounds, c.Settings.Twist = 5, bots, 2, game.Reshuffle
		})
		for len(r.Log.Of("match_end")) == 0 {
			r.Frame(r.Now+900*time.Millisecond, nil)
		}
		want := slices.DeleteFunc(r.Log, func(l playtest.Line) bool { return l.Type == "screen" || l.Type == "motion" })
		if got := playtest.ParseLog(output(t, botSeries(mode, 5, 1))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the %d simulated lines differ from the game's %d", mode, len(got), len(want))
		}
	}
}

func TestASimulatedPartyHasTheResultsOfThePlayedOne(t *testing.T) {
	s, err := parseSeries([]string{"--mode=party", "--p1=bot:hard", "--p2=bot:normal", "--p3=bot:easy", "--seed=7", "--powers=on"})
	if err != nil {
		t.Fatal(err)
	}
	r := playtest.Title(playtest.SkipMenus, playtest.Powers, func(c *app.Config) { c.Seed, c.Settings.Party, c.Settings.Lineup = 7, true, s.seats })
	r.Unwatched = true
	for r.Log.Screen() != "podium" {
		r.Frame(r.Now+500*time.Millisecond, nil)
	}
	ends := []string{"party_game", "power", "round_end", "match_end", "party_end"}
	if got, want := playtest.ParseLog(output(t, s)).Of(ends...), r.Log.Of(ends...); len(got.Of("party_game")) != 5 || len(got.Of("power")) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("simulated %+v\nplayed %+v", got, want)
	}
}

func TestSeedsCountUp(t *testing.T) {
	first, second := output(t, botSeries(game.RushMode, 8, 1)), output(t, botSeries(game.RushMode, 9, 1))
	if bytes.Equal(first, second) || !bytes.Equal(output(t, botSeries(game.RushMode, 8, 2)), slices.Concat(first, second)) {
		t.Error("two matches from seed 8 are not those of seeds 8 and 9")
	}
}

func TestRushLogsABoardBeforeEachCallThatBringsTilesBack(t *testing.T) {
	s := botSeries(game.RushMode, 1, 5)
	s.config.Powers = false
	log, taken, refills := playtest.ParseLog(output(t, s)), 0, 0
	for i, line := range log {
		switch line.Type {
		case "round_end":
			taken = 0
		case "mark":
			taken++
			if last := log[i-1]; line.Chain > 0 && (last.Type != "mark" || last.Chain != line.Chain-1 || last.At != line.At) {
				t.Fatalf("%+v follows %+v", line, last)
			}
		case "call":
			if last := log[i-1]; taken > 0 && (last.Type != "board" || last.At != line.At) {
				t.Fatalf("the call at %d follows a %s line", line.At, last.Type)
			}
			refills, taken = refills+min(taken, 1), 0
		}
	}
	if refills == 0 {
		t.Error("no call brought tiles back")
	}
}

func simulated(t *testing.T, flags string) playtest.Log {
	s, err := parseSeries(strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	return playtest.ParseLog(output(t, s))
}

func TestPowersAndATwistComeOnlyWhenAskedFor(t *testing.T) {
	for flags, want := range map[string]struct {
		powers bool
		twist  string
	}{
		"--mode rush": {}, "--mode rush --powers off": {}, "--mode race --powers on --twist off": {},
		"--mode rush --powers ON --twist lights_out": {true, "lights_out"}, "--twist sums": {false, "sums"},
	} {
		log := simulated(t, flags+" --seed 1 --rounds 1")
		if powers, twist := len(log.Of("power")) > 0, log.Last("twist").Name; powers != want.powers || twist != want.twist {
			t.Errorf("%s: powers are %v, and the twist is %q", flags, powers, twist)
		}
	}
}

// An overlay has only the log to go by.
func TestTheLogAloneGivesTheScoresAndThePowersOnTheBoard(t *testing.T) {
	for _, flags := range []string{"", "--numbers 20 --p3 bot:hard", "--p3 bot:hard --p4 bot:hard --sides pairs"} {
		log := simulated(t, "--mode rush --powers on --seed 1 --matches 6 "+flags)
		scores, onBoard, taken, used := make([]int, game.MaxSeats), map[int]string{}, map[int]string{}, map[string]int{}
		for i, line := range log {
			switch line.Type {
			case "board":
				if i > 0 && log[i-1].Type == "board" {
					t.Fatalf("%s: the board is written twice at %d", flags, line.At)
				}
				clear(onBoard)
				for _, place := range line.Places {
					if place.Power != "" {
						onBoard[place.ID] = place.Power
					}
				}
			case "sudden_death":
				clear(onBoard)
			case "mark":
				if scores[line.Seat-1] += line.Scored; scores[line.Seat-1] != line.Score {
					t.Fatalf("%s: %+v makes the scores %v", flags, line, scores)
				}
				if power, has := onBoard[line.Cell]; has {
					taken[line.Cell] = power
				}
			case "power":
				if taken[line.Cell] != line.Name || slices.Contains(line.Targets, line.Seat) || (line.Targets == nil) != (line.Name == "bomb") {
					t.Fatalf("%s: %+v, after taking %v", flags, line, taken)
				}
				delete(taken, line.Cell)
				used[line.Name]++
				if line.Name == "magnet" && line.Scores[line.Seat-1] != scores[line.Seat-1]+line.Scored {
					t.Fatalf("%s: %+v follows the scores %v", flags, line, scores)
				}
				copy(scores, line.Scores)
			case "round_end":
				if !slices.Equal(line.Scores, scores[:len(line.Scores)]) || len(taken) > 0 {
					t.Fatalf("%s: %+v, where the lines give %v and leave %v unused", flags, line, scores, taken)
				}
				clear(scores)
			}
		}
		if len(used) != len(game.Powers()) {
			t.Errorf("%s: only %v were used", flags, used)
		}
	}
}

func TestAPartyAnnouncesEachGameAndGoesOnAfterADraw(t *testing.T) {
	log, draws := simulated(t, "--mode party --p3 bot:normal --p4 bot:normal --numbers 20 --seed 1 --matches 10"), 0
	for party := range slices.Chunk(log.Of("party_game", "round_end", "match_end", "party_end"), 3*5+1) {
		for number := range 5 {
			start, round, end := party[3*number], party[3*number+1], party[3*number+2]
			if start.Kind == "" || start.Double != (number == 4) || round.Type != "round_end" || !slices.Equal(end.Winners, round.Winners) {
				t.Fatalf("game %d is %+v", number+1, party[3*number:3*number+3])
			}
			if round.Winner == 0 && end.Winner == 0 && end.Winners != nil && len(end.Winners) == 0 {
				draws++
			}
		}
	}
	if draws == 0 {
		t.Error("no game was drawn")
	}
}

type fullDisk struct{ writes int }

var errFull = errors.New("no space left")

func (d *fullDisk) Write([]byte) (int, error) {
	d.writes++
	return 0, errFull
}

func TestAFailedWriteEndsTheSeries(t *testing.T) {
	var disk fullDisk
	if err := botSeries(game.RaceMode, 1, 1<<60).play(&disk); !errors.Is(err, errFull) || disk.writes != 1 {
		t.Errorf("%v, after %d writes", err, disk.writes)
	}
}
