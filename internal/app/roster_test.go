package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

func smallTable(c *app.Config) { c.Settings.Mode, c.Settings.Side = game.SprintMode, 3 }

func at(date time.Time) playtest.Option {
	return func(c *app.Config) { c.Desktop.(*playtest.Desktop).Date = date }
}

// winWithTheMouse starts the lobby's match on a small table, and goes on to its results.
func winWithTheMouse(r *playtest.Rig) {
	r.StartAsSeated()
	r.Wait(playtest.Countdown)
	r.Score(9, 0)
	r.UntilScreen("results")
	r.Wait(time.Second)
}

func TestANameFaceHelpAndRecordsFollowAPersonToAnotherDevice(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := inLobby(in(folder), smallTable, named("Ann", "Bo"), func(c *app.Config) { c.Settings.Handicaps[0].Hints = true })
	r.ClickOn("seat1/more", "seat1/face", "seat1/done")
	winWithTheMouse(r)

	r = inLobby(again(r, folder))
	r.PressWith(arrows, pad1)
	expectSeats(t, r, "pad1, arrows Bo")
	r.Buttons(0, padUp, padA, padDown, padRight)
	expectSeats(t, r, "pad1 Ann, arrows Bo")
	expect(t, "her help", r.Settings.Handicaps[0], game.Handicap{Hints: true})
	expectShown(t, r, words.Career(1, 0, 0))

	r = inLobby(again(r, folder), seats("wasd", "key2"), named("Cy", "Di"))
	r.PressWith(wasd, key2, arrows, pad1)
	expectSeats(t, r, "wasd Cy, key2 Di, arrows Bo, pad1 Ann")
	r.App.Close()
	ann, _ := roster.Open(folder).Value.Find("ann")
	expect(t, "her face", seating.FaceNames[ann.Face], "glasses")
}

func TestSomeoneWhoIsInvitedOnOneDeviceCanComeOnAnother(t *testing.T) {
	r := inLobby(named("Ann", "Bo"))
	r.PressWith(pad1)
	r.Buttons(0, padUp, padA, padDown, padRight, padRight)
	expectSeats(t, r, "pad1 Bo, arrows")
	r.Buttons(0, padLeft)
	expectSeats(t, r, "pad1 Ann, arrows Bo")
	r.PressWith(arrows)
	for range 4 {
		r.Buttons(0, padRight)
		expect(t, "the name of someone who is ready", []bool{r.Settings.Names[0] == "Bo", r.Settings.Names[1] == "Bo"}, []bool{false, true})
	}
}

func TestTwoWhoTypeEachOthersNamesKeepTheirOwnHelp(t *testing.T) {
	r := inLobby(named("Ann", "Bo"), func(c *app.Config) { c.Settings.Handicaps[0].Hints = true })
	for seat, name := range []string{"Bo", "Ann"} {
		r.Keys(input.KeyF5 + input.Control(seat))
		r.Type(name)
		r.Keys(enter)
	}
	expectSeats(t, r, "mouse Bo, arrows Ann")
	expect(t, "help", r.Settings.Handicaps, [game.MaxSeats]game.Handicap{1: {Hints: true}})
}

func TestANewcomerTakesNobodysName(t *testing.T) {
	r := inLobby(named("Dad", "Ann"), func(c *app.Config) { c.Settings.Handicaps[1].HeadStart = 20 })
	r.PressWith(wasd, mouse, arrows)
	expectSeats(t, r, "wasd, mouse Dad, arrows Ann")
	expect(t, "help", r.Settings.Handicaps, [game.MaxSeats]game.Handicap{2: {HeadStart: 20}})
}

func TestTheSettingsOfASeatDescribeWhoeverSitsThere(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := inLobby(in(folder), smallTable, named("Ann", "Bo"))
	r.PressWith(mouse, arrows)
	r = inLobby(again(r, folder), named("Cy"), func(c *app.Config) { c.Settings.Handicaps[1].ShortLockout = true })
	winWithTheMouse(r)
	r.App.Close()
	book, known := savedBook(t, folder), roster.Open(folder).Value
	bo, _ := known.Find("Bo")
	_, remembersAnn := known.Find("Ann")
	expect(t, "wins", book.Wins("Cy", "Bo"), [2]int{1, 0})
	expect(t, "Bo's help, and Ann", []bool{bo.Help.ShortLockout, remembersAnn}, []bool{true, true})
}

func TestTonightsTallySurvivesARestartWithinSixHours(t *testing.T) {
	names := []seating.Name{"Ann", "Bo", "Cy", "Di"}
	for count := 2; count <= len(names); count++ {
		folder := save.Folder(t.TempDir())
		r := inLobby(in(folder), smallTable, seats([]string{"mouse", "arrows", "wasd", "pad1"}[:count]...), named(names[:count]...))
		winWithTheMouse(r)
		r = inLobby(again(r, folder), at(r.Date.Add(6*time.Hour)))
		expectShown(t, r, words.Standing(names[:count], []int{1, 0, 0, 0}))
		winWithTheMouse(r)
		twice := words.Standing(names[:count], []int{2, 0, 0, 0})
		if count > 2 {
			expectShown(t, r, twice)
		} else {
			expectShown(t, r, words.Tallies([2]int{2, 0}, [2]int{2, 0}))
		}
		r = inLobby(again(r, folder), at(r.Date.Add(6*time.Hour+time.Minute)))
		expect(t, "a tally on the next day", shows(r, twice), false)
		r.ClickOn("seat1/more")
		expectShown(t, r, words.Career(2*(count-1), 0, 0))
		r.App.Close()
	}
}

func TestRecordsListAndReplayMatchesOfEverySize(t *testing.T) {
	for _, c := range []struct {
		seats       int
		sides       game.Sides
		who, figure string
		rivalries   int
	}{
		{3, game.EachAlone, "Ann v Bo v Cy", "1–0–0", 2},
		{4, game.EachAlone, "Ann v Bo v Cy v Di", "1–0–0–0", 3},
		{4, game.Pairs, "Ann and Cy v Bo and Di", "1–0", 4},
		{3, game.Together, "Ann, Bo and Cy", "together", 0},
	} {
		folder := save.Folder(t.TempDir())
		r := inLobby(in(folder), smallTable, playtest.Sides(c.sides), named("Ann", "Bo", "Cy", "Di"),
			seats([]string{"mouse", "arrows", "wasd", "pad1"}[:c.seats]...))
		winWithTheMouse(r)
		played := r.Log.Last("match_end")
		r = playtest.Title(again(r, folder), playtest.Mode(game.RaceMode))
		r.OpenRecords()
		r.Keys(right, right, right)
		expectShown(t, r, c.who, c.figure)
		r.Keys(down, enter)
		untilOpened(r)
		expect(t, "the replay's end", r.Until("match_end"), played)
		r.App.Close()
		expect(t, c.who+": rivalries", len(savedBook(t, folder).Rivalries), c.rivalries)
	}
}

// Release 0.2.0 wrote testdata/0.2.0, as Ann and Grandpa Joe were named in its menus and played five matches.
func TestTheFilesOfRelease020OpenWhole(t *testing.T) {
	folder := save.Folder(t.TempDir())
	err := os.CopyFS(string(folder), os.DirFS("testdata/0.2.0"))
	if err != nil {
		t.Fatal(err)
	}
	before, settings := savedBook(t, folder), setting.Open(folder)
	expect(t, "warnings", len(settings.Warnings), 0)
	r := inLobby(in(folder), at(before.Matches[4].Played.Add(time.Hour)), func(c *app.Config) {
		c.Settings, c.Complain = settings.Value, func(warning string) { t.Error(warning) }
		c.Settings.Rounds, c.Settings.Side = 1, 3
	})
	expectSeats(t, r, "mouse Ann, arrows Grandpa Joe")
	expectShown(t, r, words.Standing([]seating.Name{"Ann", "Grandpa Joe"}, []int{2, 1}))
	r.ClickOn("seat1/more", "seat2/more")
	expectShown(t, r, words.Career(3, 1, 2), words.Career(1, 2, 0))
	r.Keys(esc, esc)
	r.StartAsSeated()
	r.Wait(playtest.Countdown)
	for len(r.Log.Of("match_end")) == 0 {
		r.Score(1, 0)
	}
	r.App.Close()

	after, known := savedBook(t, folder), roster.Open(folder).Value
	expect(t, "the roster", []seating.Name{known[0].Name, known[1].Name, known[2].Name}, []seating.Name{"Ann", "Grandpa Joe", ""})
	expect(t, "his help", known[1].Help, game.Handicap{HeadStart: 10, ShortLockout: true})
	expect(t, "tallies", [][2]int{after.Wins("Ann", "Grandpa Joe"), after.Wins("Ann", "Easy bot")}, [][2]int{{3, 1}, {1, 0}})
	expect(t, "best times", after.Times, before.Times)
	expect(t, "streaks", after.Streaks, before.Streaks)
	expect(t, "runs", after.Runs, before.Runs)
	expect(t, "matches", after.Matches[:5], before.Matches)
	expect(t, "Ann's best", after.Times[0].Time(), 849)

	replays, _ := filepath.Glob(folder.Path("replays/*.json"))
	expect(t, "replays", len(replays), 6)
	r = playtest.Title(in(folder))
	defer r.App.Close()
	r.OpenRecords()
	r.Keys(right, right, right, down)
	for i := range before.Matches {
		r.Keys(down, enter)
		untilOpened(r)
		expect(t, "when the replay ends", game.Millis(r.Until("match_end").At), before.Matches[4-i].Time)
		r.Keys(input.KeyEscape)
	}
}
