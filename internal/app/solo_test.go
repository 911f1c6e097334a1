package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/challenge"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

func opening(r *playtest.Rig) []int {
	var numbers []int
	for _, cell := range r.Log.Board() {
		numbers = append(numbers, cell.Number)
	}
	return numbers
}

func TestTheDailyIsOnePressAndTheSameForEveryone(t *testing.T) {
	board := func(days int, options ...playtest.Option) []int {
		r := playtest.Title(options...)
		r.Date = r.Date.AddDate(0, 0, days)
		before := r.Settings
		r.ClickOn("daily")
		expectScreen(t, r, "match")
		expect(t, "the settings", r.Settings, before)
		return opening(r)
	}
	expect(t, "another player's board", board(0, func(c *app.Config) {
		c.Seed, c.Settings.Numbers, c.Settings.Twist, c.Settings.Party = 99, 20, game.Sums, true
	}), board(0))
	if slices.Equal(board(0), board(1)) {
		t.Error("tomorrow has the same board")
	}
}

func TestTheDailyIsPlayedOnTheDeviceThatChoseIt(t *testing.T) {
	r := playtest.Title()
	r.Enter("daily")
	r.Wait(playtest.Countdown)
	r.WalkToRightCell(1, 0, playtest.ArrowKeys)
	r.Keys(enter)
	expect(t, "who scored", r.Log.Last("mark").Seat, 1)

	r = playtest.Title(playtest.UsePhones)
	phone := r.Join("Ann")
	r.Keys(esc)
	phone.Press("daily")
	r.Wait(playtest.Countdown)
	phone.Tap(r.Log.Right()[0])
	expect(t, "who scored on a phone", r.Log.Last("mark").Seat, 1)
}

func TestTheTitleCountsTheDaysInARow(t *testing.T) {
	folder := save.Folder(t.TempDir())
	visit := func(day int) *playtest.Rig {
		r := playtest.Title(in(folder), reduced)
		r.Unwatched, r.Date = true, r.Date.AddDate(0, 0, day)
		r.Wait(ms)
		return r
	}
	for day, shown := range []string{"Everyone gets this board", "1 day in a row"} {
		r := visit(day)
		expectShown(t, r, "New today!", shown)
		r.ClickOn("daily")
		r.PlayOut(9 * time.Second)
		expectShown(t, r, r.Date.Format("2 Jan 2006"), "No star yet", "The next star takes")
		r.Keys(esc)
		expectShown(t, r, "Today: ")
		r.App.Close()
	}
	r := visit(2)
	defer r.App.Close()
	expectShown(t, r, "New today!", "2 days in a row")
	r.Date = r.Date.AddDate(0, 0, 1) // with the title left open
	r.Wait(ms)
	expectShown(t, r, "New today!", "Everyone gets this board")
}

func TestADailyBoardStaysOutOfAMatchBetweenRivalsUnlessAScriptAsks(t *testing.T) {
	for _, mode := range []game.Mode{game.RushMode, game.SprintMode} {
		board := func(seed game.Seed, options ...playtest.Option) []int {
			r := playtest.Title(append(options, playtest.Mode(mode), func(c *app.Config) {
				c.Seed, c.Settings.Daily, c.Settings.Order = seed, true, setting.DailyTable
			})...)
			if r.Log.Screen() == "title" {
				r.ClickOn("daily")
				r.Keys(esc)
				r.Wait(time.Second)
				r.ClickOn("leave", "leave", mode.String())
				r.StartAsSeated()
			}
			return opening(r)
		}
		expect(t, "a script's board", board(1, playtest.SkipMenus), board(2, playtest.SkipMenus))
		if slices.Equal(board(1), board(2)) {
			t.Errorf("rivals got the daily %s", mode)
		}
	}
}

func TestAResultGoesToAFriendWhoPlaysTheSameGame(t *testing.T) {
	for name, start := range map[string]func() *playtest.Rig{
		"the Daily": func() *playtest.Rig {
			r := playtest.Title(reduced)
			r.ClickOn("daily")
			return r
		},
		"a twisted Race": func() *playtest.Rig {
			return playtest.Title(reduced, playtest.SkipMenus, seats("mouse", "none"), func(c *app.Config) {
				c.Settings.Numbers, c.Settings.Calls, c.Settings.Twist, c.Settings.Names[0] = 20, game.Maths, game.Reshuffle, "Zebedee"
			})
		},
	} {
		sender := start()
		sender.Unwatched = true
		sender.PlayOut(1200 * ms)
		sender.Keys('C')
		if lines := strings.Split(sender.Copied, "\n"); len(lines) != 3 || !strings.HasSuffix(lines[0], "14 Mar 2026") || !strings.ContainsAny(lines[1], "⬜🟨") || strings.Contains(sender.Copied, "Zebedee") {
			t.Fatalf("%s was copied as %q", name, sender.Copied)
		}
		folder := save.Folder(t.TempDir())
		friend := playtest.Title(reduced, in(folder))
		friend.Unwatched, friend.Date = true, friend.Date.AddDate(0, 0, 3)
		friend.Paste("Look!\n" + sender.Copied + "\nYour turn")
		friend.PlayOut(1200 * ms)
		expect(t, name+"'s marks", friend.Log.Of("call", "mark"), sender.Log.Of("call", "mark"))
		expectShown(t, friend, "A tie with your friend!", "Beat your friend's", "Challenges don't count for records")
		friend.Keys('R')
		friend.PlayOut(400 * ms)
		expectShown(t, friend, "You beat your friend!")
		friend.App.Close()
		book := savedBook(t, folder)
		expect(t, "matches kept", len(book.Matches), 2)
		book.Matches = nil
		expect(t, "records", book, records.Book{})
	}
}

func TestAPasteThatStartsNothingSaysWhy(t *testing.T) {
	newer := playtest.FriendsSprint
	newer.Config.Rules++
	r := playtest.Title()
	for text, answer := range map[string]string{
		"": "No challenge code", "hello": "No challenge code", playtest.FriendsSprint.Code()[:40]: "damaged", newer.Code(): "newer",
		strings.Repeat("x", 1<<22): "too much text",
	} {
		r.Paste(text)
		r.Wait(3 * time.Second)
		expectScreen(t, r, "title")
		expectShown(t, r, answer)
	}
	r.Copied = playtest.FriendsSprint.Code()
	r.ClickOn("paste")
	r.Wait(playtest.Countdown)
	expectShown(t, r, "Your friend", "4.000 s")
	r.Score(9, 600*ms)
	r.UntilScreen("results")
	expectShown(t, r, "Your friend wins")
}

func TestTheNextGoalClimbsFromStarsToAFullComboToTheBest(t *testing.T) {
	r := playtest.Title(reduced, playtest.SkipMenus, playtest.Mode(game.SprintMode), seats("mouse", "none"), func(c *app.Config) { c.Settings.Side = 3 })
	r.Wait(time.Second)
	expectShown(t, r, "Next star")
	r.PlayOut(5 * time.Second)
	expectShown(t, r, "The next star takes")

	r.Keys('R')
	expectShown(t, r, "Player 1's best")
	r.Wait(playtest.Countdown)
	r.ClickCell((r.Log.Right()[0] + 1) % 9)
	r.PlayOut(100 * ms)
	expectShown(t, r, "Brilliant!", "Full combo: no misses")

	r.Keys('R')
	r.PlayOut(100 * ms)
	expectShown(t, r, "Full combo", "Do better than")
}

func TestAgainRestartsOnlyASoloGame(t *testing.T) {
	deals := func(r *playtest.Rig) int { return len(r.Log.Of("board")) }
	r := playtest.Match(seats("mouse", "none"))
	r.Score(2, 100*ms)
	r.Keys('R')
	r.Keys(esc)
	r.Wait(time.Second)
	r.ClickOn("again")
	r.Keys(esc, 'R')
	expectScreen(t, r, "match")
	r.Wait(playtest.Countdown)
	r.Score(1, 100*ms)
	expect(t, "boards, and the score", []int{deals(r), r.Log.Last("mark").Score}, []int{4, 1})

	r = playtest.Match()
	r.Keys('R', esc, 'R')
	expect(t, "boards between rivals", deals(r), 1)
}

func TestRAndCFollowTheLayoutAndGiveWayToABinding(t *testing.T) {
	small := func(c *app.Config) { c.Settings.Mode, c.Settings.Side = game.SprintMode, 3 }
	r := playtest.Title(playtest.SkipMenus, small, seats("mouse", "none"), func(c *app.Config) {
		c.Settings.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Up}, 'R')
		c.Settings.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Down}, 'C')
	})
	r.Keys('R')
	r.PlayOut(100 * ms)
	r.Keys('R', 'C')
	expect(t, "boards, and the clipboard", []any{len(r.Log.Of("board")), r.Copied}, []any{1, ""})

	r.Layout = input.Layout{'O': "R", 'I': "C", 'R': "P", 'C': "J"} // Dvorak
	r.Wait(2 * time.Second)
	r.Keys('I', 'O')
	_, err := challenge.Find(r.Copied)
	expect(t, "boards, and the code", []any{len(r.Log.Of("board")), err}, []any{2, nil})
}

func TestARunWithAnAssistHasABestOfItsOwn(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for i, gap := range []time.Duration{100 * ms, 300 * ms} {
		r := playtest.Title(in(folder), reduced, playtest.SkipMenus, playtest.Mode(game.SprintMode), seats("mouse", "none"), func(c *app.Config) {
			c.Settings.Side, c.Settings.Handicaps[0].Hints = 3, i == 1
		})
		r.PlayOut(gap)
		r.ClickOn("records")
		expectShown(t, r, [...]string{"Sprint 3×3", "Sprint 3×3 · hints"}[i])
		r.App.Close()
	}
	expect(t, "best times", len(savedBook(t, folder).Times), 2)
}

func TestADroppedReplayPlaysButCostsNoMatch(t *testing.T) {
	replays, _ := filepath.Glob("../../game/replay/testdata/*.json")
	other := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(other, []byte("milk"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := playtest.Title()
	for _, path := range []string{other, t.TempDir(), other + ".gone"} {
		r.Drop(path)
		expectShown(t, r, "That replay cannot be played")
		r.Wait(10 * time.Second)
	}
	for _, from := range []string{"title", "lab"} {
		r.Wait(25 * time.Second) // for the demonstration
		r.Drop(replays[0])
		r.Drop(replays[1])
		expectScreen(t, r, "replay")
		r.Keys(esc)
		expectScreen(t, r, "title")
		r.ClickOn(map[string]string{"title": "lab", "lab": "daily"}[from])
	}
	r.Keys(esc)
	r.Drop(replays[0])
	expectScreen(t, r, "pause")
	expectShown(t, r, "Finish or leave this match")
}
