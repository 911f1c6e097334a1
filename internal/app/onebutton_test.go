package app_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

var withX = playtest.Switch("key1:X")

func smallGames(c *app.Config) { c.Settings.Numbers, c.Settings.Side = 20, 3 }

func TestAnyButtonSwitchesItselfOnPlaysAndQuits(t *testing.T) {
	for name, button := range map[string]input.Control{
		"key1:X": 'X', "key1:G": 'G', "key2:P": 'P', "wasd:Space": space, "arrows:Enter": enter, "key1:M": 'M', "key1:Esc": esc,
		"mouse:Left button": input.MouseLeft, "pad1:A": input.PadA, "pad1:B": input.PadB, "pad1:Start": input.PadStart,
	} {
		t.Run(name, func(t *testing.T) {
			b := newThumb(t, button, smallGames)
			plug(b.Rig, 0)
			b.hold(3100 * ms)
			expect(t, "the one button", b.Settings.Switch.String(), name)
			expect(t, "muted", b.Settings.Muted, false)
			expectScreen(t, b.Rig, "title")

			b.choose(words.Modes[game.SprintMode].Name, "setup")
			b.press() // takes a seat
			b.press()
			b.press() // brings in a bot
			expectScreen(t, b.Rig, "match")
			b.play(func() bool { return b.count("mark") == 0 && b.Log.Screen() == "match" })
			expect(t, "marks", b.count("mark"), 1)

			b.goBack()
			expectScreen(t, b.Rig, "pause")
			b.choose(words.LeaveMatch, "pause")
			b.choose(words.PressAgainToLeave, "title")
			b.choose(words.Quit, "title")
			expect(t, "quit", b.App.Done(), true)
		})
	}
}

func TestOnlyALongHoldSwitchesOneButtonOnOrOff(t *testing.T) {
	b := newThumb(t, 'X')
	expect(t, "the invitation", b.sees(words.OneButtonInvitation.String()), true)
	b.hold(2900 * ms)
	b.wait(time.Second)
	expect(t, "after a shorter hold", b.Settings.Switch, input.Switch{})

	b.Send(input.Event{Kind: input.ControlDown, Control: 'X'}, input.Event{Kind: input.FocusLost})
	b.wait(4 * time.Second)
	b.Send(input.Event{Kind: input.FocusGained})
	expect(t, "after the window lost the key", b.Settings.Switch, input.Switch{})

	b.hold(3100 * ms)
	expect(t, "on", b.Settings.Switch.String(), "key1:X")
	b.choose(words.Records, "records")
	b.hold(10 * time.Second)
	expectScreen(t, b.Rig, "title")
	expect(t, "after going back with a very long hold", b.Settings.Switch.String(), "key1:X")
	b.hold(3100 * ms)
	expect(t, "off", b.Settings.Switch, input.Switch{})
}

func TestAHoldSwitchesOnInTheLobbyUnlessItIsADirection(t *testing.T) {
	b := newThumb(t, right)
	b.Keys(enter)
	b.hold(4 * time.Second)
	expect(t, "after a held arrow", b.Settings.Switch, input.Switch{})
	b.button = space
	b.hold(3100 * ms)
	expect(t, "after a held Space", b.Settings.Switch.String(), "wasd:Space")
}

func TestOneButtonPlaysEveryModeToItsResults(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			b := newThumb(t, 'X', withX, smallGames, seats("key1", "bot:easy"))
			b.choose(words.Modes[mode].Name, "setup")
			b.press()
			b.press()
			b.playMatch()
			expectScreen(t, b.Rig, "results")
			if b.count("mark") < 2 || mode.UsesMarks() && b.count("found") == 0 {
				t.Errorf("%d marks and %d finds", b.count("mark"), b.count("found"))
			}
		})
	}
}

func TestOneButtonWorksTheResultsAndAReplay(t *testing.T) {
	b := newThumb(t, 'G', playtest.SkipMenus, playtest.Mode(game.SprintMode), smallGames, seats("key1", "none"))
	b.playMatch()
	b.choose(words.WatchReplay, "replay")
	b.choose(words.Pause, "replay")
	expect(t, "the replay is paused", b.sees(words.PausedTag.String()), true)
	b.choose(words.Back, "results")
	b.choose(words.Records, "records")
	b.goBack()
	b.choose(words.Text(words.Again(false)), "match")
	b.playMatch()
	b.choose(words.ChangeSetup, "setup")
}

func TestOneButtonWorksTheLobby(t *testing.T) {
	b := newThumb(t, 'X', withX)
	b.choose(words.Modes[game.RaceMode].Name, "setup")
	b.press()
	b.openCard()
	b.choose(words.AssistsKey, "setup")
	b.choose(words.Assists[2].Name, "setup")
	b.choose(words.Done, "setup")
	expect(t, "hints", b.Settings.Handicaps[0].Hints, true)
	b.openCard()
	b.choose(words.NameKey, "setup")
	b.choose("Z", "setup") // which takes longer to come round than a card of anyone else's stays open
	b.choose("O", "setup")
	b.choose(words.Done, "setup")
	expect(t, "name", b.Settings.Names[0], "Zo")
	b.choose(words.Options, "options")
	b.choose(words.NumbersOption, "options")
	expect(t, "numbers", b.Settings.Numbers, 50)
	b.choose(words.Done, "setup")
	b.openCard()
	b.wait(15100 * ms)
	expect(t, "the card, left alone", b.sees(words.AssistsKey.String()), false)
	b.choose(words.HowToPlay, "setup")
	expect(t, "the page on how to play", b.sees(words.HowHoppingWorks("X")), true)
	b.choose(words.Done, "setup")
	b.choose(words.Solo, "match")
}

func TestTwoOneKeyPlayersWorkTheirOwnCards(t *testing.T) {
	b := newThumb(t, 'G')
	b.Keys(enter, 'G', 'P')
	b.wait(30 * ms)
	expect(t, "seats", b.Settings.Lineup, pair("key1", "key2"))
	b.Send(input.Event{Kind: input.ControlDown, Control: 'P'}) // which keeps its focus on Start
	b.wait(1500 * ms)
	b.press() // the first has stepped on to their own card, so this opens it
	b.Control("seat1/face")
	b.Keys(esc)
	b.Send(input.Event{Kind: input.ControlUp, Control: 'P'})
	expectScreen(t, b.Rig, "match")
	expect(t, "players", b.Log.Last("cursor").Seat, 2)
}

func TestOneButtonWorksEverySettingsTab(t *testing.T) {
	b := newThumb(t, 'X', withX)
	want := b.Settings
	nextTab := func() { b.choose(words.SettingsTabs[0], "settings") }
	b.choose(words.Settings, "settings")
	b.choose(words.ScreenShake, "settings")
	b.press()
	want.Shake = 90

	nextTab()
	b.await(words.Volume)
	b.wait(usualHop) // to the other end of the row
	b.press()
	want.Volume = 85

	nextTab()
	b.choose(words.Verbs[input.Up], "settings")
	b.press() // there is no other key to give
	expect(t, "the prompt is cancelled", b.sees("Nothing was"), true)

	nextTab()
	b.choose(words.LargerText, "settings")
	want.LargerText = true

	nextTab()
	b.choose(words.HopTime, "settings")
	want.Hop = 600
	expect(t, "settings", b.Settings, want)

	nextTab()
	b.choose("Deutsch", "settings")
	expect(t, "language", b.Settings.Language.Code(), "de")
	b.choose("English", "settings")
}

func TestOneButtonIsSwitchedOffInSettingsByTwoPresses(t *testing.T) {
	b := newThumb(t, 'X', withX)
	b.choose(words.Settings, "settings")
	for range 4 {
		b.press()
	}
	b.choose(words.SwitchOneButtonOff, "settings")
	b.choose(words.PressAgainToSwitchOff, "title")
	expect(t, "the one button", b.Settings.Switch, input.Switch{})
}

func TestOneButtonTurnsTheRecordsTabs(t *testing.T) {
	b := newThumb(t, 'X', withX)
	b.choose(words.Records, "records")
	b.press()
	b.press()
	expect(t, "the rivals' tab", b.sees(words.NoRivals.Heading.String()), true)
	b.choose(words.Back, "title")
}

func TestTheFocusStepsOnceAHopAndThenRests(t *testing.T) {
	b := newThumb(t, space, seats("wasd", "bot:easy"), func(c *app.Config) {
		c.Settings.Handicaps[0].OneButton, c.Settings.Hop, c.Settings.ReducedMotion = true, 400, setting.ReduceMotion
	})
	var steps []time.Duration
	for b.Now < 2*time.Second {
		heard := len(b.Sounds)
		b.Frame(b.Now+100*ms, nil)
		if len(b.Sounds) > heard {
			steps = append(steps, b.Now)
		}
	}
	expect(t, "steps", steps, []time.Duration{800 * ms, 1200 * ms, 1600 * ms, 2000 * ms})
	expect(t, "live while it steps", b.App.Live(), true)

	b.wait(30 * time.Second)
	expect(t, "live at rest", b.App.Live(), false)
	expect(t, "how to wake it", b.sees(words.HowToWakeOneButton("Space")), true)
	b.press()
	expectScreen(t, b.Rig, "title")
	b.choose(words.Settings, "settings")
}

func TestTheFocusWaitsForAHelperWithOtherKeys(t *testing.T) {
	b := newThumb(t, 'X', withX)
	b.WalkTo("records")
	b.wait(5 * time.Second)
	b.Keys(right)
	b.Keys(enter)
	expectScreen(t, b.Rig, "settings")
	b.press() // only takes the focus back
	b.choose(words.ScreenShake, "settings")
}

func TestAHoldPausesAfterTwoSecondsAndResumes(t *testing.T) {
	b := newThumb(t, 'G', playtest.SkipMenus, seats("key1", "arrows"))
	b.wait(playtest.Countdown)
	b.hold(1990 * ms)
	b.wait(time.Second)
	b.Hold(enter, 2100*ms)
	expectScreen(t, b.Rig, "match")
	b.hold(2000 * ms)
	expectScreen(t, b.Rig, "pause")
	b.choose(words.Settings, "settings")
	b.goBack()
	b.choose(words.Resume, "match")
}

func TestAHoldNeverPausesWhileItMarks(t *testing.T) {
	b := newThumb(t, 'G', playtest.SkipMenus, asDuel, seats("key1", "mouse"), func(c *app.Config) { c.Settings.Handicaps[0].HoldToMark = true })
	b.wait(playtest.Countdown)
	if !b.isCaller() {
		b.Press(1)
		b.play(func() bool { return !b.isCaller() })
	}
	b.Hold(b.button, 3*time.Second) // picks, and goes on to mark
	expectScreen(t, b.Rig, "match")
	if b.count("mark") < 12 {
		t.Errorf("a hold of 3 s made %d marks", b.count("mark"))
	}

	b.wait(30 * ms)
	b.Send(input.Event{Kind: input.ControlDown, Control: 'G'})
	b.wait(500 * ms)
	b.ClickCell(b.Log.Right()[0])
	b.wait(2 * time.Second)
	b.Send(input.Event{Kind: input.ControlUp, Control: 'G'})
	expectScreen(t, b.Rig, "match") // though the turn ended under the hold

	b.wait(30 * ms)
	b.goBack()
	expectScreen(t, b.Rig, "pause")
}

func TestOneButtonPicksATwist(t *testing.T) {
	taken := map[string]bool{}
	for hops := range time.Duration(3) {
		b := newThumb(t, 'G', playtest.SkipMenus, playtest.Mode(game.SprintMode), smallGames, seats("key1", "mouse"), func(c *app.Config) {
			c.Settings.Rounds, c.Settings.Twist = 2, game.AnyTwist
		})
		b.wait(playtest.Countdown)
		b.Score(9, 0)
		b.wait(2700*ms + hops*usualHop)
		b.press()
		for _, twist := range words.Twists {
			if twist.Name != "" && b.sees(twist.Name.String()) {
				taken[twist.Name.String()] = true
			}
		}
		expect(t, "boards", len(b.Log.Of("board")), 2)
	}
	expect(t, "different twists", len(taken), 3)
}

// dottedCell is the one in the middle of a colour's dots, or -1.
func dottedCell(r *playtest.Rig, color draw.Color) int {
	var sum draw.Vec
	dots := float32(0)
	for _, q := range r.List.Quads {
		if q.IsBox() && q.Color == color && q.Half == (draw.Vec{X: 3.8, Y: 3.8}) {
			sum, dots = sum.Add(q.Center), dots+1
		}
	}
	return slices.IndexFunc(r.Log.Board(), func(p playtest.Place) bool { return dots > 0 && placeOf(p).Sub(sum.Mul(1/dots)).Len() < 8 })
}

func placeOf(p playtest.Place) draw.Vec { return draw.Vec{X: float32(p.X), Y: float32(p.Y)} }

func TestTheNextHopShowsAhead(t *testing.T) {
	for _, mode := range []game.Mode{game.RaceMode, game.RushMode, game.SprintMode} {
		r := playtest.Match(playtest.Mode(mode), seats("key1", "none"), reduced)
		for range 5 {
			shown := dottedCell(r, accent)
			r.Frame(r.Now+usualHop, nil)
			expect(t, mode.String()+": the cell hopped to", r.Log.Cursor(1), shown)
		}
		r.Keys(esc)
		expect(t, "shown in the pause", dottedCell(r, accent), -1)
	}
}

func TestNothingSteersAOneButtonSeat(t *testing.T) {
	r := playtest.Match(seats("mouse", "arrows"), func(c *app.Config) { c.Settings.Handicaps[0].OneButton, c.Settings.Handicaps[1].OneButton = true, true })
	cursors := len(r.Log.Of("cursor"))
	r.Keys(left, up)
	r.ClickOn("pause") // where the pointer happens to lie
	expectScreen(t, r, "match")
	expect(t, "cursor lines", len(r.Log.Of("cursor")), cursors)
	expect(t, "the cell pressed", r.Log.Of("mark", "miss")[0].Cell, r.Log.Cursor(1))
}

func TestOneKeysAreReboundAndGiveWay(t *testing.T) {
	r := playtest.Title()
	r.OpenControls()
	r.Keys(down, down, enter, 'G')
	expect(t, "up", bound(r, input.Arrows, input.Up), []input.Control{'G'})
	expect(t, "the first one-key player", bound(r, input.Key1, input.Press), []input.Control{'H'})

	r.Choose("tabs", 4)
	r.ClickOn("key2")
	r.Keys('K')
	expect(t, "the second, rebound", bound(r, input.Key2, input.Press), []input.Control{'K'})
	r.ClickOn("key1")
	r.Keys('W')
	expect(t, "the first, after asking for a key in use", bound(r, input.Key1, input.Press), []input.Control{'H'})
}

func TestShouldersChangeTabs(t *testing.T) {
	b := newThumb(t, 0)
	plug(b.Rig, 0)
	b.Enter("settings")
	b.Keys(down, input.PadRB)
	expect(t, "RB in Settings", b.sees(words.Volume.String()), true)
	b.Keys(input.PadLB, input.PadLB, input.PadLB)
	expect(t, "LB in Settings", b.sees(words.HopTime.String()), true)
	b.Keys(esc)
	b.OpenRecords()
	b.Keys(input.PadRB, input.PadRB)
	expect(t, "RB in Records", b.sees(words.NoRivals.Heading.String()), true)
}

// Whatever a player has pressed or held, they can still leave with their one button.
func TestOneButtonIsNeverStuck(t *testing.T) {
	rapid.Check(t, func(draws *rapid.T) {
		b := newThumb(t, 'X', withX, smallGames)
		for range rapid.IntRange(1, 8).Draw(draws, "presses") {
			b.wait(time.Duration(rapid.IntRange(0, 9000).Draw(draws, "wait")) * ms)
			b.hold(rapid.SampledFrom([]time.Duration{ms, ms, ms, 900 * ms, 2100 * ms}).Draw(draws, "hold"))
		}
		for range 8 {
			switch b.Log.Screen() {
			case "title":
				return
			case "pause":
				b.choose(words.LeaveMatch, "pause")
				b.press()
			default:
				b.goBack()
			}
		}
		draws.Fatalf("stuck on the %s screen", b.Log.Screen())
	})
}

func TestSwitchingOneButtonOnAtAFirstRunKeepsRushPreselected(t *testing.T) {
	b := newThumb(t, 'X', func(c *app.Config) { c.FirstRun = true })
	b.hold(3100 * ms)
	b.press()
	expectScreen(t, b.Rig, "setup")
	expect(t, "mode", b.Settings.Mode, game.RushMode)
}
