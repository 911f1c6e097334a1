package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/testkit/playtest"
)

func TestRushAloneIsPlayedForABestScore(t *testing.T) {
	folder := save.Folder(t.TempDir())
	run := func(taps int, daily bool) (score int, celebrated bool) {
		r := playtest.Match(in(folder), playtest.Mode(game.RushMode), seats("mouse", "none"), func(c *app.Config) { c.Settings.Daily = daily })
		defer r.App.Close()
		r.Score(taps, 600*ms)
		for r.Log.Screen() != "results" {
			r.Frame(r.Now+500*ms, nil)
		}
		r.Wait(3 * time.Second)
		return r.Log.Last("round_end").Scores[0], slices.ContainsFunc(r.Sounds, func(s audio.Sound) bool { return s.Cue == audio.Record })
	}
	_, first := run(2, false)
	_, lower := run(1, false)
	best, higher := run(3, false)
	today, daily := run(1, true)
	expect(t, "celebrations", []bool{first, lower, higher, daily}, []bool{true, false, true, true})

	book, course := savedBook(t, folder), records.Course{Mode: "rush", Calls: "easy"}
	lasting, _ := book.BestScore(course)
	course.Day = "2026-03-14"
	todays, _ := book.BestScore(course)
	expect(t, "best scores, and times", []int{lasting.Score, todays.Score, len(book.Times)}, []int{best, today, 0})
}

func TestAFirstRunPreselectsRush(t *testing.T) {
	for firstRun, want := range map[bool]game.Mode{true: game.RushMode, false: game.RaceMode} {
		r := playtest.Title(func(c *app.Config) { c.FirstRun = firstRun })
		expect(t, "the setting", r.Settings.Mode, game.RaceMode)
		r.Keys(enter)
		expect(t, "the mode chosen", r.Settings.Mode, want)
	}
}
