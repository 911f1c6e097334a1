package app_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/savedrun"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

var mouseAlone = playtest.Seats("mouse", "none")

func keptIn(folder string) playtest.Option {
	return func(c *app.Config) { c.Folder = save.Folder(folder) }
}

// setOut starts a run for the mouse alone, through the title and the lobby.
func setOut(options ...playtest.Option) *playtest.Rig {
	r := playtest.Title(options...)
	r.ClickOn("expedition")
	if r.Log.Screen() == "perks" {
		r.ClickOn("new")
	}
	r.ClickOnNothing()
	r.ClickOn("start")
	return r
}

// takePerk waits for the offer, clicks its middle card, and waits for the next board.
func takePerk(r *playtest.Rig) {
	r.Until("perk_offer")
	r.ClickOn("perk2")
	r.UntilScreen("match")
}

func leaveBoard(r *playtest.Rig) {
	r.Keys(input.KeyEscape)
	r.Wait(time.Second)
	r.ClickOn("leave", "leave")
}

func wantGoal(t *testing.T, r *playtest.Rig, board, hearts int) {
	t.Helper()
	if goal := r.Log.Last("goal"); r.Log.Screen() != "match" || goal.Board != board || goal.Hearts != hearts {
		t.Fatalf("on the %s screen after the goal of board %d with %d hearts, want board %d with %d", r.Log.Screen(), goal.Board, goal.Hearts, board, hearts)
	}
}

func savedIn(t *testing.T, folder string) (*savedrun.Run, records.Book) {
	t.Helper()
	text, _ := os.ReadFile(save.Folder(folder).Path(save.ExpeditionName))
	run, err := savedrun.Decode(string(text))
	if err != nil {
		t.Fatal(err)
	}
	text, _ = os.ReadFile(save.Folder(folder).Path(save.RecordsName))
	book, skipped, err := records.Decode(text)
	if err != nil || skipped > 0 {
		t.Fatal(err, skipped)
	}
	return run, book
}

func TestAWholeExpeditionIsOneMatchWithEightReplays(t *testing.T) {
	folder := t.TempDir()
	r := setOut(keptIn(folder))
	total := 0
	for board := 1; board <= 8; board++ {
		wantGoal(t, r, board, 2)
		r.PassBoard()
		if total += r.BoardScore(); board < 8 {
			takePerk(r)
			if offer, pick := r.Log.Last("perk_offer"), r.Log.Last("perk"); len(offer.Names) != 3 || pick.Name != offer.Names[1] {
				t.Fatalf("the middle of %v gave %s", offer.Names, pick.Name)
			}
		}
	}
	if end := r.Log.Last("expedition_end"); r.Log.Screen() != "summary" || end.Boards != 8 || end.Total != total || !end.Finished {
		t.Fatalf("the run ended on %s with %+v, want a total of %d", r.Log.Screen(), end, total)
	}
	r.Wait(2 * time.Second)
	r.Keys('C')
	if lines := strings.Split(r.Copied, "\n"); len(lines) != 3 || lines[0] != "Number Hunt · Expedition · Hike" || lines[1] != "🟧🟧🟧🟪🟧🟧🟧🟪 8/8" {
		t.Errorf("copied %q", r.Copied)
	}
	r.ClickOn("setup", "options", "summit", "start")
	r.App.Close()

	run, book := savedIn(t, folder)
	best := book.BestOn("hike")
	if run == nil || run.Trail != expedition.Summit || len(book.Matches) != 1 || len(book.Scores)+len(book.Streaks) > 0 || best.Total.Value != total || best.Passed.Value != 8 || len(book.Perks) != 7 {
		t.Fatalf("kept the run %+v and the records %+v", run, book)
	}
	if len(book.Replays()) != 8 || r.Settings.Trail != expedition.Summit {
		t.Errorf("the replays are %v, and the trail is %v", book.Replays(), r.Settings.Trail)
	}
	for name := range book.Replays() {
		if _, err := replays.In(save.Folder(folder)).Load(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSummitIsShutUntilAHikeIsFinished(t *testing.T) {
	r := playtest.Title()
	r.ClickOn("expedition", "options")
	if names := controlNames(r); !slices.Equal(names, []string{"stroll", "hike", "back"}) {
		t.Fatalf("the trails on offer are %v", names)
	}
	r.ClickOn("stroll", "start")
	if got, want := r.Log.Last("goal").Scored, expedition.Stroll.Goal(0, game.Config{Mode: game.RushMode}); got != want {
		t.Errorf("a Stroll's first goal is %d, want %d", got, want)
	}
	r = playtest.Title(func(c *app.Config) { c.Settings.Trail = expedition.Summit })
	if r.ClickOn("expedition"); r.Control("options").Value != "Trail: Hike" {
		t.Errorf("settings that name Summit give %q", r.Control("options").Value)
	}
}

func TestFallingShortTwiceEndsTheRun(t *testing.T) {
	r := setOut()
	first := r.Log.Board()
	r.FinishGame()
	r.Wait(2 * time.Second)
	r.Keys(input.KeyEnter)
	if wantGoal(t, r, 1, 1); reflect.DeepEqual(r.Log.Board(), first) {
		t.Error("the second try has the first one's board")
	}
	r.FinishGame()
	if end := r.Log.Last("expedition_end"); r.Log.Screen() != "summary" || end.Boards != 0 || end.Total != 0 || end.Finished || len(r.Log.Of("perk_offer")) > 0 {
		t.Fatalf("the run ended on %s with %+v", r.Log.Screen(), end)
	}
	r.Wait(2 * time.Second)
	r.Keys(input.KeyEnter)
	wantGoal(t, r, 1, 2)
}

func TestTapsLeftOverFromABoardPickNothing(t *testing.T) {
	r := setOut()
	r.PassBoard()
	for range 15 {
		r.ClickOn("perk1")
		r.Keys(input.KeyRight, input.KeyEnter)
		r.Wait(150 * time.Millisecond)
	}
	if picks := r.Log.Of("perk"); len(picks) > 0 {
		t.Fatalf("mashing picked %v", picks)
	}
	r.Wait(500 * time.Millisecond)
	if r.Keys(input.KeyEnter); len(r.Log.Of("perk")) != 1 {
		t.Error("a press after a breath picked nothing")
	}
}

func TestPlayersPickInTurnOnAnyDevice(t *testing.T) {
	for seat, pick := range []func(*playtest.Rig){
		func(r *playtest.Rig) { r.ClickOn("perk3") },
		func(r *playtest.Rig) { r.Keys('D', input.KeySpace) },
		func(r *playtest.Rig) { r.Buttons(0, input.PadRight, input.PadA) },
		func(r *playtest.Rig) { // one button, whose highlight hops
			for r.Focused() != "perk3" {
				r.Wait(100 * time.Millisecond)
			}
			r.Keys('G')
		},
	} {
		r := playtest.Title(playtest.Seats("mouse", "wasd", "pad1", "key1"), playtest.SavedRun(seat+1, playtest.SevenPerks[:seat]...))
		plug(r, 0)
		r.GoOn()
		offer := r.Until("perk_offer")
		if r.Focused() != "perk2" || offer.Seat != seat+1 {
			t.Fatalf("seat %d was offered a pick, with %s highlighted; want seat %d and the middle", offer.Seat, r.Focused(), seat+1)
		}
		if seat == 0 {
			r.Keys(input.KeySpace)
		} else {
			r.ClickOn("perk1")
		}
		if pick(r); len(r.Log.Of("perk")) != 1 || r.Log.Last("perk").Name != offer.Names[2] {
			t.Errorf("seat %d went for the last of %v, and the picks are %+v", seat+1, offer.Names, r.Log.Of("perk"))
		}
	}
}

func TestBotsGoOnAnExpeditionByThemselves(t *testing.T) {
	r := playtest.Title(playtest.SkipMenus, playtest.Expedition, playtest.Seats("bot:easy", "none"))
	r.Unwatched = true
	for limit := r.Now + 20*time.Minute; r.Log.Screen() != "summary" && r.Now < limit; {
		r.Frame(r.Now+900*time.Millisecond, nil)
	}
	if end := r.Log.Of("expedition_end"); len(end) != 1 || len(r.Log.Of("perk")) == 0 {
		t.Errorf("the bot's run has the ends %+v and %d picks", end, len(r.Log.Of("perk")))
	}
}

func TestAPhoneTakesUpItsRunAndPicks(t *testing.T) {
	r := playtest.Title(playtest.Seats("phone2", "none"), playtest.SavedRun(1), mouseAlone)
	if r.ClickOn("expedition"); r.Network.IsOpen || r.Control("go").Label != "Continue with phones" {
		t.Fatalf("phones are on (%v) before %q", r.Network.IsOpen, r.Control("go").Label)
	}
	r.ClickOn("go")
	phone := r.Join("Ann")
	offer := r.Until("perk_offer")
	r.Wait(100 * time.Millisecond)
	phone.Press(phone.Card().Choices[0].Control)
	if r.UntilScreen("match"); r.Log.Last("perk").Name != offer.Names[0] {
		t.Fatalf("the first of %v gave %s", offer.Names, r.Log.Last("perk").Name)
	}
	for _, hearts := range []int{1, 2} { // a second try, and then a new run
		r.FinishGame()
		r.Wait(1500 * time.Millisecond)
		phone.Go()
		wantGoal(t, r, 3-hearts, hearts)
	}
}

func TestARunOutlastsTheGameAndLeavingIsFreeOnce(t *testing.T) {
	folder := t.TempDir()
	reopen := func(r *playtest.Rig) *playtest.Rig {
		r.App.Close()
		r = playtest.Title(keptIn(folder))
		t.Cleanup(r.App.Close)
		return r
	}
	r := setOut(keptIn(folder))
	r.PassBoard()
	offer := r.Until("perk_offer")

	r = reopen(r)
	r.GoOn()
	if takePerk(r); !slices.Equal(r.Log.Last("perk_offer").Names, offer.Names) {
		t.Fatalf("quitting changed the offer from %v to %v", offer.Names, r.Log.Last("perk_offer").Names)
	}
	r = reopen(r) // in the countdown, with no number seen
	r.GoOn()
	r.Wait(playtest.Countdown)
	seen := r.Log.Board()

	r = reopen(r)
	r.GoOn()
	if wantGoal(t, r, 2, 2); reflect.DeepEqual(r.Log.Board(), seen) {
		t.Error("the board that was left is dealt again")
	}
	r.Wait(playtest.Countdown)
	leaveBoard(r)
	r.GoOn()
	wantGoal(t, r, 2, 1)
	r.Wait(playtest.Countdown)
	if leaveBoard(r); r.Log.Screen() != "summary" || r.Log.Last("expedition_end").Boards != 1 {
		t.Fatalf("leaving with the last heart led to %s and %+v", r.Log.Screen(), r.Log.Last("expedition_end"))
	}
	r.App.Close()
	if run, book := savedIn(t, folder); run != nil || book.BestOn("hike").Passed.Value != 1 || !slices.Equal(book.Perks, offer.Names[1:2]) {
		t.Errorf("kept the run %+v and the records %+v", run, book)
	}
}

func TestARunFromAFlagLeavesASavedOneAlone(t *testing.T) {
	folder := t.TempDir()
	r := setOut(keptIn(folder))
	r.PassBoard()
	r.App.Close()
	before, _ := savedIn(t, folder)

	r = playtest.Title(keptIn(folder), playtest.SkipMenus, playtest.Expedition, mouseAlone, func(c *app.Config) { c.Seed = 99 })
	r.PassBoard()
	takePerk(r)
	r.FinishGame()
	r.Wait(2 * time.Second)
	r.ClickOn("go")
	r.FinishGame()
	r.App.Close()
	if after, book := savedIn(t, folder); before == nil || !reflect.DeepEqual(after, before) || len(book.Matches) != 2 || r.Log.Screen() != "summary" {
		t.Fatalf("the saved run went from %+v to %+v, with %d matches kept", before, after, len(book.Matches))
	}

	setOut(keptIn(folder)).App.Close()
	if after, _ := savedIn(t, folder); after == nil || after.Board() != 0 {
		t.Errorf("a new run from the lobby left %+v saved", after)
	}
}

func TestTheTitleComesBackToTheExpeditionAndTheLobbyWarnsOfASavedOne(t *testing.T) {
	r := playtest.Title(playtest.Expedition, playtest.Speech(setting.SpeakAll))
	r.Keys(input.KeyEnter, input.KeyEnter, input.KeyEnter)
	wantGoal(t, r, 1, 2)
	expect(t, "the goal of one player", r.Log.Last("goal").Scored, 40)
	leaveBoard(r)
	expect(t, "the title's focus", r.Focused(), "expedition")
	r.Keys(input.KeyEnter)
	r.ClickOn("new")
	wantHeard(t, r, "This will replace your saved expedition.")
}

func TestTwoFriendsSetOutInFourPressesWhateverWasPlayedLast(t *testing.T) {
	r := playtest.Title(playtest.Mode(game.DuelMode), playtest.Expedition, playtest.Seats("wasd", "arrows"), func(c *app.Config) {
		c.Settings.Sides, c.Settings.Numbers, c.Settings.Twist = game.Pairs, 20, game.Sums
	})
	r.Keys(input.KeyEnter, input.KeySpace, input.KeyEnter, input.KeyEnter)
	wantGoal(t, r, 1, 2)
	expect(t, "the goal, the tiles and the twists", []int{r.Log.Last("goal").Scored, len(r.Log.Board()), len(r.Log.Of("twist"))}, []int{120, 99, 0})
}

func TestABoardCannotBeStartedAgain(t *testing.T) {
	r := setOut()
	r.Wait(playtest.Countdown)
	r.Keys('R', input.KeyEscape)
	r.Wait(time.Second)
	if r.Keys('R'); r.Log.Screen() != "pause" || len(r.Log.Of("goal")) != 1 || slices.Contains(controlNames(r), "again") {
		t.Errorf("%d boards were dealt, and the %s screen offers %v", len(r.Log.Of("goal")), r.Log.Screen(), controlNames(r))
	}
}

func TestOtherGamesFromTheTitleLeaveARunAlone(t *testing.T) {
	r := setOut()
	r.PassBoard()
	takePerk(r)
	leaveBoard(r)
	for range 2 { // the second time, the challenge that the first one copies
		if r.Copied == "" {
			r.ClickOn("daily")
		} else {
			r.ClickOn("paste")
		}
		r.Wait(playtest.Countdown)
		r.Keys('R')
		r.FinishGame()
		expectScreen(t, r, "results")
		r.Wait(3 * time.Second)
		r.Keys('C', input.KeyEscape)
	}
	r.ClickOn("little")
	r.Wait(playtest.Countdown)
	leaveBoard(r)
	expect(t, "goals", len(r.Log.Of("goal")), 2)
	r.GoOn()
	wantGoal(t, r, 2, 2)
}

func TestWatchingABoardChangesNothingInItsRun(t *testing.T) {
	r := setOut()
	r.FinishGame()
	r.Wait(2 * time.Second)
	r.ClickOn("replay")
	r.Unwatched = true
	r.Until("match_end")
	r.Keys(input.KeyEscape)
	r.ClickOn("go")
	wantGoal(t, r, 1, 1)
	expect(t, "goals", len(r.Log.Of("goal")), 2)
}

func TestARunWhoseFileIsDeletedInPlayIsWrittenBack(t *testing.T) {
	folder := t.TempDir()
	setOut(keptIn(folder)).App.Close()
	path := save.Folder(folder).Path(save.ExpeditionName)
	before, _ := os.ReadFile(path)
	r := playtest.Title(keptIn(folder))
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	r.App.CheckFiles()
	r.App.Close()
	after, _ := os.ReadFile(path)
	expect(t, "the file", string(after), string(before))
}

// wantHeard lets the voice catch up, and looks for each phrase in what it has said since it was last asked.
func wantHeard(t *testing.T, r *playtest.Rig, phrases ...string) {
	t.Helper()
	r.Wait(3 * time.Second)
	heard := strings.Join(r.Heard(), " ")
	for _, phrase := range phrases {
		if !strings.Contains(heard, phrase) {
			t.Errorf("%q is not in %q", phrase, heard)
		}
	}
}

func TestARunCanBeFollowedByEar(t *testing.T) {
	r := playtest.Title(playtest.Speech(setting.SpeakAll), mouseAlone, playtest.SavedRun(3, playtest.SevenPerks[:2]...))
	r.ClickOn("expedition")
	wantHeard(t, r, "Hike, board 4 of 8", "2 hearts left", "Corners, Lucky sevens", "Total: 593")
	r.ClickOn("go")
	wantHeard(t, r, "Pick a perk", "Long fuse: Your streak waits longer", "Grumble is next! Tilted", "Next goal: 200")
	r.Keys(input.KeyRight, input.KeyEnter)
	wantHeard(t, r, "Lone wolf: A tap that takes just one tile counts times 3", "Lone wolf!")
	r.FinishGame()
	wantHeard(t, r, "You got 0 of 200", "That cost a heart")
	r.Keys(input.KeyEnter)
	r.FinishGame()
	wantHeard(t, r, "The trail ends here", "Hike. Total: 593. Boards beaten: 3 of 8")
}

func TestTheLobbySaysThatABotRaisesTheGoals(t *testing.T) {
	r := playtest.Title(playtest.Seats("mouse", "bot:normal"))
	r.ClickOn("expedition")
	expectShown(t, r, "Teammate: goals go up")
}

func TestThePauseSaysWhenLeavingEndsTheRun(t *testing.T) {
	for lost, want := range []string{"Leave: lose a heart", "Leave the expedition"} {
		r := playtest.Title(mouseAlone, playtest.SavedRun(0), func(c *app.Config) {
			c.SavedRun.HasLeft, c.SavedRun.Lost, c.SavedRun.Deals = true, lost, 1+lost
		})
		r.OpenBoard()
		r.Keys(esc)
		expect(t, "the button", r.Control("leave").Label, want)
	}
}

func TestARunGoesOnWithAnotherPad(t *testing.T) {
	r := playtest.Title(playtest.Seats("pad2", "none"), playtest.SavedRun(0), mouseAlone)
	plug(r, 0)
	r.GoOn()
	r.Wait(2 * time.Second)
	expectScreen(t, r, "pause")
	r.Buttons(0, input.PadA)
	r.Wait(time.Second)
	r.Buttons(0, input.PadA)
	for range 2 { // the second board does not ask again
		r.Wait(playtest.Countdown)
		r.WalkToRightCell(1, 0, [...]input.Control{input.PadUp, input.PadLeft, input.PadDown, input.PadRight})
		if r.Buttons(0, input.PadA); r.BoardScore() == 0 {
			t.Fatalf("the pad scored nothing on the %s screen", r.Log.Screen())
		}
		r.FinishGame()
		r.Wait(2 * time.Second)
		r.Buttons(0, input.PadA)
	}
}
