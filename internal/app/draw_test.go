package app_test

import (
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/testkit/playtest"
)

func TestATieForFirstIsAResultOfAParty(t *testing.T) {
	for name, motion := range map[string]playtest.Option{"full motion": func(*app.Config) {}, "reduced motion": reduced} {
		t.Run(name, func(t *testing.T) {
			folder := save.Folder(t.TempDir())
			r := playtest.Title(in(folder), motion, partyOf("mouse", "key1", "wasd"), func(c *app.Config) { c.Settings.Numbers = 20 })
			r.DrawSecondGame()
			r.UntilScreen("standings")
			ends := r.Log.Of("round_end", "match_end")[2:]
			expect(t, "scores", ends[0].Scores, []int{10, 0, 10})
			expect(t, "winners", [][]int{ends[0].Winners, ends[1].Winners, {ends[0].Winner, ends[1].Winner}}, [][]int{{}, {}, {0, 0}})
			expect(t, "victories and fanfares", [2]int{timesHeard(r, audio.Victory), timesHeard(r, audio.Fanfare)}, [2]int{1, 1})

			r.Wait(2 * time.Second)
			r.Keys(esc)
			r.Wait(time.Second)
			r.ClickOn("replay")
			expect(t, "the replay's end", r.Until("match_end"), ends[1])
			r.Wait(4 * time.Second)
			r.Keys(esc, esc)
			r.Wait(1300 * ms)
			r.Keys(enter)
			expect(t, "the next game counts double", r.Until("party_game").Double, false)

			r.App.Close()
			book := savedBook(t, folder)
			expect(t, "matches", len(book.Matches), 2)
			expect(t, "wins, all from the first game", book.Wins("Player 1", "Player 3"), records.Tally{1, 0})
		})
	}
}

func TestAStreakWithPowersIsARecordOfItsOwn(t *testing.T) {
	folder := save.Folder(t.TempDir())
	celebrates := func(taps int, options ...playtest.Option) bool {
		r := playtest.Match(append(options, in(folder), playtest.Mode(game.RushMode))...)
		defer r.App.Close()
		r.Score(taps, 50*ms)
		r.FinishGame()
		r.Wait(time.Second)
		return timesHeard(r, audio.Record) > 0
	}
	expect(t, "celebrations", []bool{celebrates(60), celebrates(10, playtest.Powers), celebrates(10, playtest.Powers), celebrates(30)}, []bool{true, true, false, false})
	streaks := savedBook(t, folder).Streaks
	expect(t, "which have powers", []bool{streaks[0].Powers, streaks[1].Powers}, []bool{false, true})
}
