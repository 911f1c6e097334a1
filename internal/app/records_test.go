package app_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

func in(folder save.Folder) playtest.Option { return func(c *app.Config) { c.Folder = folder } }

func savedBook(t *testing.T, folder save.Folder) records.Book {
	archive := archive.Open(folder, func(warning words.Notice) { t.Error(warning) })
	defer archive.Close()
	return archive.Book()
}

// untilOpened waits for the records screen to hear from the disk, which the rig's clock does not govern.
func untilOpened(r *playtest.Rig) {
	for r.Log.Screen() == "records" && r.App.Live() {
		time.Sleep(ms)
		r.Wait(ms)
	}
}

func TestATwistedRunTakesNoRecordAndAnAssistedOneOnlyItsOwn(t *testing.T) {
	folder := save.Folder(t.TempDir())
	run := func(gap time.Duration, edit func(*setting.Settings)) (celebrated bool) {
		r := playtest.Match(in(folder), asSprint, seats("mouse", "none"), func(c *app.Config) { edit(&c.Settings) })
		defer r.App.Close()
		r.Score(25, gap)
		r.UntilScreen("results")
		r.Wait(3 * time.Second) // the stars come first
		return slices.ContainsFunc(r.Sounds, func(s audio.Sound) bool { return s.Cue == audio.Record })
	}
	expect(t, "celebrations", []bool{
		run(100*ms, func(s *setting.Settings) { s.Names[0] = "Ann" }),
		run(200*ms, func(*setting.Settings) {}),
		run(10*ms, func(s *setting.Settings) { s.Twist = game.Tilted }),
		run(10*ms, func(s *setting.Settings) { s.Handicaps[0].ShortLockout = true }),
	}, []bool{true, false, false, true})
	book := savedBook(t, folder)
	if best := book.Times[0]; best.Holder != "Ann" || best.Time() != 100+25*101 || len(book.Times) != 2 || len(book.Matches) != 4 {
		t.Errorf("%+v", book)
	}
}

func TestAMatchIsSavedBeforeItsConfettiLands(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := playtest.Match(in(folder))
	r.Score(99, 0)
	r.App.Close()
	book := savedBook(t, folder)
	expect(t, "wins", book.Wins("Player 1", "Player 2"), [2]int{1, 0})
}

func TestAReplayShowsTheSameMatchAtAnySpeed(t *testing.T) {
	folder := save.Folder(t.TempDir())
	played := playtest.Match(in(folder), asDuel, seats("bot:hard", "arrows"), func(c *app.Config) { c.Settings.Twist, c.Settings.Rounds = game.Reshuffle, 1 })
	played.Wait(5 * time.Second)
	played.Keys(right, enter, esc)
	played.Wait(time.Second)
	played.Keys(esc)
	played.UntilScreen("results")
	played.App.Close()

	r := playtest.Title(in(folder))
	r.OpenRecords()
	r.Keys(right, right, right, down, enter)
	untilOpened(r)
	expectScreen(t, r, "replay")
	r.Wait(10 * time.Second)
	r.Keys(enter)
	lines := len(r.Log)
	r.Wait(5 * time.Second)
	expect(t, "lines while paused", len(r.Log), lines)
	r.Keys(enter, right, enter, enter)
	from, at := r.Now, r.Until("mark").At
	end := r.Until("match_end")
	if speed := float64(end.At-at) / float64((r.Now - from).Milliseconds()); speed < 3.5 || speed > 4.1 {
		t.Errorf("4× ran at %.1f×", speed)
	}
	decided := []string{"board", "offer", "call", "mark", "miss", "found", "cursor", "streak_lost", "round_end", "match_end"}
	expect(t, "events", r.Log.Of(decided...), played.Log.Of(decided...))

	r.Keys(esc)
	expectScreen(t, r, "records")
	r.App.Close()
	expect(t, "matches after watching", len(savedBook(t, folder).Matches), 1)
	if err := os.RemoveAll(folder.Path("replays")); err != nil {
		t.Fatal(err)
	}
	r.Keys(enter)
	untilOpened(r)
	expectScreen(t, r, "records")
}

func TestNamesakesAndPausedRuns(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for _, rival := range []string{"arrows", "none"} {
		r := playtest.Match(in(folder), asSprint, seats("mouse", rival), func(c *app.Config) { c.Settings.Names = [game.MaxSeats]seating.Name{"Sam", "sam"} })
		r.Keys(esc)
		r.Wait(time.Second)
		r.Keys(esc)
		r.Wait(playtest.Countdown)
		r.Score(25, 0)
		r.App.Close()
	}
	book := savedBook(t, folder)
	expect(t, "wins", book.Wins("Sam", "sam 2"), [2]int{1, 0})
	expect(t, "matches and best times", []int{len(book.Matches), len(book.Times)}, []int{2, 0})
}
