package main

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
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
		config: game.Config{Rules: game.RulesVersion, Mode: mode, Seed: seed, Seats: 2, RoundsToWin: 2, Twist: game.Reshuffle},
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
		r := playtest.Title(playtest.SkipMenus, playtest.Mode(mode), func(c *app.Config) {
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
	s, err := parseSeries([]string{"--mode=party", "--p1=bot:hard", "--p2=bot:normal", "--p3=bot:easy", "--seed=7"})
	if err != nil {
		t.Fatal(err)
	}
	r := playtest.Title(playtest.SkipMenus, func(c *app.Config) { c.Seed, c.Settings.Party, c.Settings.Lineup = 7, true, s.seats })
	r.Unwatched = true
	for r.Log.Screen() != "podium" {
		r.Frame(r.Now+500*time.Millisecond, nil)
	}
	ends := []string{"round_end", "match_end", "party_end"}
	if got, want := playtest.ParseLog(output(t, s)).Of(ends...), r.Log.Of(ends...); len(got) != 11 || !reflect.DeepEqual(got, want) {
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
	log, taken, refills := playtest.ParseLog(output(t, botSeries(game.RushMode, 1, 5))), 0, 0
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
