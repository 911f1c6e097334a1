package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

const (
	mouse, wasd, arrows, key1, key2 = input.Mouse, input.WASD, input.Arrows, input.Key1, input.Key2
	pad1, pad2, pad3, pad4          = input.Pad1, input.Pad2, input.Pad3, input.Pad4
	padUp, padLeft, padDown         = input.PadUp, input.PadLeft, input.PadDown
	padRight, padA, padB            = input.PadRight, input.PadA, input.PadB
)

// inLobby opens the lobby, with four pads plugged in and nobody ready.
func inLobby(options ...playtest.Option) *playtest.Rig {
	r := playtest.Title(options...)
	plug(r, 0, 1, 2, 3)
	r.Keys(enter)
	return r
}

func named(names ...seating.Name) playtest.Option {
	return func(c *app.Config) { copy(c.Settings.Names[:], names) }
}

// again is a restart: the settings and the folder that a game left.
func again(r *playtest.Rig, folder save.Folder) playtest.Option {
	r.App.Close()
	return func(c *app.Config) { c.Settings, c.Folder = r.Settings, folder }
}

// expectSeats takes the devices and any names, as in "mouse Ann, pad1".
func expectSeats(t *testing.T, r *playtest.Rig, want string) {
	t.Helper()
	var got []string
	for seat := range r.Settings.Lineup.Seats() {
		got = append(got, strings.TrimSpace(r.Settings.Lineup[seat].String()+" "+string(r.Settings.Names[seat])))
	}
	expect(t, "seats", strings.Join(got, ", "), want)
}

// shows looks for a sentence's glyphs, in order, in the latest frame.
func shows(r *playtest.Rig, text string) bool {
	sample := draw.NewList()
	sample.Font = r.List.Font
	sample.Text(draw.Vec{}, text, draw.Style{Size: 20, Color: draw.Hex(0)})
	for from := range max(len(r.List.Quads)-len(sample.Quads)+1, 0) {
		if slices.EqualFunc(r.List.Quads[from:from+len(sample.Quads)], sample.Quads, func(a, b draw.Quad) bool { return a.Detail == b.Detail }) {
			return true
		}
	}
	return false
}

func expectShown(t *testing.T, r *playtest.Rig, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !shows(r, text) {
			t.Fatalf("%q is not on the %s screen", text, r.Log.Screen())
		}
	}
}

// seatsOf waits for play to open, has each device tap a cell, and says whose taps they were.
func seatsOf(r *playtest.Rig, devices ...input.Device) (tapped []int) {
	r.Wait(playtest.Countdown)
	for _, device := range devices {
		before := len(r.Log)
		if device == mouse {
			r.ClickCell(wrongCell(r))
		} else {
			r.PressWith(device)
		}
		tapped = append(tapped, 0)
		for _, line := range r.Log[before:].Of("mark", "miss") {
			tapped[len(tapped)-1] = line.Seat
		}
	}
	return tapped
}

func TestTwoReturningPlayersNeedAtMostThreePressesEach(t *testing.T) {
	for _, both := range [][2]input.Device{{mouse, arrows}, {arrows, mouse}, {wasd, arrows}, {pad1, pad2}, {pad1, mouse}} {
		r := playtest.Title(seats(both[0].String(), both[1].String()), named("Ann", "Bo"))
		plug(r, 0, 1)
		first := func() { r.PressWith(both[0]) }
		if both[0] == mouse {
			x, y := r.Place("race")
			first = func() { r.Click(x, y) } // and then with the mouse where it lies
		}
		first()
		first()
		r.PressWith(both[1])
		expectScreen(t, r, "setup")
		first()
		expectScreen(t, r, "match")
		expectSeats(t, r, both[0].String()+" Ann, "+both[1].String()+" Bo")
	}
}

func TestTwoPadsGetTheFirstSeatsOnAFirstLaunch(t *testing.T) {
	r := inLobby()
	r.Buttons(1, padA)
	r.Buttons(0, padB, padA)
	expectScreen(t, r, "match")
	expectSeats(t, r, "pad2, pad1")
}

func TestAnyFourDevicesPlayAndAFifthPushesNobodyOut(t *testing.T) {
	for _, devices := range [][]input.Device{
		{mouse, arrows, wasd, key1, key2}, {pad1, pad2, pad3, pad4, mouse}, {key1, key2, wasd, arrows, pad1}, {pad3, key2, mouse, wasd, arrows},
	} {
		r := inLobby()
		r.PressWith(devices...)
		var want seating.Lineup
		for seat := range want {
			want[seat] = seating.Person(devices[seat])
		}
		expect(t, "seats", r.Settings.Lineup, want)
		expectShown(t, r, words.LobbyIsFull.String())
		r.Wait(30 * ms) // or a one-key player's second press would be a bounce
		r.PressWith(devices[0])
		expect(t, "seats in play", seatsOf(r, devices...), []int{1, 2, 3, 4, 0})
	}
}

func TestAnInvitationThatNobodyTookUpIsLeftOut(t *testing.T) {
	r := inLobby(playtest.Mode(game.RushMode), seats("mouse", "arrows", "wasd", "pad1"), named("Ann", "Bo", "Cy", "Di"))
	r.PressWith(arrows, pad1, pad1)
	expectSeats(t, r, "arrows Bo, pad1 Di")
	expect(t, "seats in play", seatsOf(r, mouse, arrows, wasd, pad1), []int{0, 1, 0, 2})
}

func TestALonePlayerIsToldToWaitAndASecondStartBringsABot(t *testing.T) {
	r := inLobby(asSprint)
	r.PressWith(arrows, arrows)
	expectScreen(t, r, "setup")
	expectShown(t, r, words.LobbyWaitsForRival.String())
	r.PressWith(arrows)
	end := r.Until("round_end")
	expect(t, "the scores, with only the bot tapping", end.Scores, []int{0, 25})
}

func TestARivalWhoComesDuringTheWaitPlaysInPlaceOfTheBot(t *testing.T) {
	r := inLobby()
	r.PressWith(arrows, arrows, pad1, arrows)
	expectScreen(t, r, "match")
	expectSeats(t, r, "pad1, arrows")
}

func TestAPressIsNotStartOnAnotherRow(t *testing.T) {
	r := inLobby()
	r.PressWith(mouse, arrows)
	r.Keys(up, enter, up, enter) // opens their card, and closes it
	expectScreen(t, r, "setup")
	r.Keys(enter)
	expectScreen(t, r, "match")
}

func TestQuickStartsCostNobodyTheirSeat(t *testing.T) {
	for name, c := range map[string]struct {
		keys    []input.Control
		cursors []bool
	}{"Vs bot": {[]input.Control{enter, right, enter}, []bool{true, true}}, "Solo": {[]input.Control{enter, left, enter}, []bool{true, false}}} {
		folder := save.Folder(t.TempDir())
		r := inLobby(in(folder), asSprint, seats("wasd", "arrows"), named("Dad", "Ann"), func(c *app.Config) { c.Settings.Handicaps[1].HeadStart = 20 })
		r.Keys(c.keys...)
		expect(t, name+": cursors", []bool{r.Log.Cursor(1) >= 0, r.Log.Cursor(2) >= 0}, c.cursors)
		expectSeats(t, r, "wasd Dad, arrows Ann")
		if c.cursors[1] {
			expect(t, "her head start", r.Until("round_end").Scores[0], 5)
			r.UntilScreen("results")
			r.App.Close()
			expect(t, "her name", savedBook(t, folder).Matches[0].Players[0].Name, "Ann")
		} else {
			r.App.Close()
		}
	}
}

func TestSoloAndVsBotAreOfferedOnlyToOneReadyPlayer(t *testing.T) {
	r := inLobby()
	offered := func() (count int) {
		for _, control := range r.Controls() {
			if control.Name == "solo" || control.Name == "versus" {
				count++
			}
		}
		return count
	}
	expect(t, "with nobody ready", offered(), 0)
	r.PressWith(pad1)
	expect(t, "with one", offered(), 2)
	r.Buttons(0, padLeft)
	r.PressWith(pad2)
	expect(t, "with two", offered(), 0)
	r.PressWith(pad1) // whose focus was on Solo
	expect(t, "seats in play", seatsOf(r, pad1, pad2), []int{1, 2})
}

func TestNothingStartsOrCoversTheLobbyWhileACardIsOpen(t *testing.T) {
	for name, c := range map[string]struct{ open, close []input.Control }{
		"a name being typed": {[]input.Control{input.KeyF5 + 1}, []input.Control{enter}},
		"an open card":       {[]input.Control{padUp, padA}, []input.Control{padB}},
		"a page of assists":  {[]input.Control{padUp, padA, padDown, padDown, padRight, padA}, []input.Control{padB}},
	} {
		t.Run(name, func(t *testing.T) {
			r := inLobby()
			r.PressWith(pad1)
			r.Keys(c.open...)
			r.ClickOn("solo", "versus")
			r.PressWith(pad2, pad2, pad2)
			r.Buttons(1, input.PadStart)
			r.ClickOn("start", "start", "options", "how-to")
			expect(t, "screens", len(r.Log.Of("screen")), 2)
			r.Control("start")
			r.Keys(c.close...)
			r.PressWith(pad2)
			expectScreen(t, r, "match")
		})
	}
}

func TestStartClosesAPlayersOwnCardFirst(t *testing.T) {
	r := inLobby()
	r.PressWith(pad1, pad2)
	r.Buttons(0, padUp, padA)
	expectShown(t, r, words.LobbyWaitsForCard("Player 1"))
	r.Buttons(0, input.PadStart)
	expectScreen(t, r, "setup")
	r.Buttons(0, input.PadStart)
	expectScreen(t, r, "match")
}

func TestACardClosesAfterFifteenIdleSecondsAndKeepsWhatWasDone(t *testing.T) {
	r := inLobby()
	r.PressWith(pad1, pad2)
	r.Buttons(0, padUp, padA)
	r.Keys(input.KeyF5 + 1)
	idle(r, 10*time.Second)
	r.Buttons(0, padRight)
	r.Type("Bo")
	idle(r, 14900*ms)
	r.Control("seat1/done")
	expect(t, "still typing", r.App.TakesText(), true)
	r.PressWith(pad2) // whose Start is refused, and keeps no card open
	idle(r, 200*ms)
	expectSeats(t, r, "pad1, pad2 Bo")
	r.PressWith(pad2)
	expectScreen(t, r, "match")
}

func TestOneKeyIsSuggestedLastAndExplained(t *testing.T) {
	r := playtest.Title(seats("arrows", "none"))
	r.Keys(enter, enter)
	says := func(text string) bool {
		return isSetIn(r.App.Draw(), r.Control("seat4/join").Rect, text)
	}
	expect(t, "other keys", says(words.JoinByKeyOrPad("Space", "A")), true)
	r.PressWith(wasd)
	expect(t, "the mouse", says(words.JoinByMouseOrPad("A")), true)
	r.PressWith(mouse)
	expect(t, "one key", says(words.JoinByPadOrOneKey("A", "G")), true)
	plug(r, 0)
	expect(t, "one key, with a pad to spare", says(words.JoinByPadOrOneKey("A", "G")), false)
	r.PressWith(key1)
	expectShown(t, r, words.CursorHops.String())
}

func TestEachCardHasAWayOutAndEscGoesToTheTitle(t *testing.T) {
	r := inLobby()
	r.PressWith(mouse, arrows, pad1, wasd)
	r.Keys(up, enter, up, left, enter)
	expectSeats(t, r, "mouse, pad1 Player 3, wasd Player 4")
	r.Buttons(0, padB)
	r.ClickOn("seat1/more", "seat1/leave")
	expectSeats(t, r, "wasd Player 4")
	r.Keys(esc)
	expectScreen(t, r, "title")
}

func TestBGoesBackOnThePadThatOpenedTheLobby(t *testing.T) {
	r := playtest.Title()
	plug(r, 0)
	r.Buttons(0, padA, padB)
	expectScreen(t, r, "title")
}

func TestAPadThatIsUnpluggedInTheLobbyIsNotPlayedAgainst(t *testing.T) {
	r := inLobby()
	r.PressWith(pad1, pad2)
	r.Send(input.Event{Kind: input.PadRemoved, Joystick: 1})
	r.PressWith(pad1)
	expectScreen(t, r, "setup")
	expectShown(t, r, words.NotPluggedIn.String(), words.LobbyWaitsForRival.String())
}

func TestPadsAloneSetUpAWholeMatchAllAtOnce(t *testing.T) {
	r := inLobby(playtest.Mode(game.RushMode))
	r.PressWith(pad1, pad2)
	toOwnCard := []input.Control{padUp, padA, padDown, padDown}
	name := slices.Concat(toOwnCard, []input.Control{padA, padRight, padA, padLeft, padDown, padDown, padA, padB})
	help := slices.Concat(toOwnCard, []input.Control{padRight, padA, padA, padA, padDown, padDown, padA, padB})
	for i := range name {
		r.Buttons(0, name[i])
		r.Buttons(1, help[i])
	}
	expectSeats(t, r, "pad1 Bo, pad2")
	expect(t, "help", r.Settings.Handicaps[1], game.Handicap{HeadStart: 20, Hints: true})

	r.Buttons(0, padUp, padRight, padA, padA, padRight, padB)                                          // a bot, and its level
	r.Buttons(1, padLeft, padA, padUp, padUp, padA, padDown, padDown, padDown, padDown, padLeft, padB) // Numbers, and Teams
	expectSeats(t, r, "pad1 Bo, pad2, bot:hard")
	expect(t, "numbers", r.Settings.Numbers, 20)
	expect(t, "sides", r.Settings.Sides, game.Together)
	r.Buttons(1, input.PadStart)
	expect(t, "seats in play", seatsOf(r, pad1, pad2), []int{1, 2})
	expect(t, "cells", len(r.Log.Board()), 20)
}

func TestOneButtonIsSetOnACardAndMakesThatCursorHop(t *testing.T) {
	r := inLobby()
	r.PressWith(mouse, arrows)
	r.Keys(up, enter, down, down, right, enter, down, down, down, enter, esc)
	expect(t, "help", r.Settings.Handicaps[1], game.Handicap{OneButton: true})
	r.PressWith(mouse)
	r.Wait(playtest.Countdown + 3*time.Second)
	if hops := len(r.Log.Of("cursor")); hops < 4 {
		t.Errorf("%d cursor lines", hops)
	}
}

func TestWhatCannotWorkIsExplainedAndDoesNotStart(t *testing.T) {
	party := func(c *app.Config) { c.Settings.Party = true }
	for want, c := range map[string]struct {
		options []playtest.Option
		devices []input.Device
	}{
		words.LobbyPairsNeedFour.String():    {[]playtest.Option{playtest.Sides(game.Pairs)}, []input.Device{pad1, pad2, pad3}},
		words.LobbyTooMany(game.DuelMode, 2): {[]playtest.Option{asDuel}, []input.Device{pad1, pad2, pad3, pad4}},
		words.LobbyPartyIsRivals.String():    {[]playtest.Option{party, playtest.Sides(game.Together)}, []input.Device{pad1, pad2}},
	} {
		r := inLobby(c.options...)
		r.PressWith(c.devices...)
		r.PressWith(pad1, pad1)
		expectScreen(t, r, "setup")
		expectShown(t, r, want)
	}
}

func TestADeviceThatAsksForASecondSeatIsToldWhyNot(t *testing.T) {
	r := inLobby()
	r.PressWith(mouse)
	r.ClickOn("seat3/join")
	expectShown(t, r, words.LobbyOneSeatEach.String())
	expectSeats(t, r, "mouse, arrows")
}

func TestShoulderButtonsChangeTabs(t *testing.T) {
	r := playtest.Title()
	plug(r, 0)
	r.WalkWith(0, dpad, "settings")
	r.Buttons(0, padA, padDown, input.PadRB, input.PadRB, input.PadLB, padDown, padA)
	expect(t, "muted, on the second tab", r.Settings.Muted, true)
}

func TestF5ToF8TypeNamesWithoutMutingOrJoining(t *testing.T) {
	r := inLobby()
	for seat, name := range []string{"Mw  Zoë/../{0}x", "Bo", "Cy", "Di"} {
		r.Keys(input.KeyF5 + input.Control(seat))
		r.Keys('M', 'W', 'G', space)
		r.Type(name + "!")
		r.Keys(input.KeyBackspace, enter)
	}
	expect(t, "muted by a letter", r.Settings.Muted, false)
	expectSeats(t, r, "mouse Mw Zoë/../{, arrows Bo")
	r.PressWith(mouse, arrows, pad1, wasd)
	expectSeats(t, r, "mouse Mw Zoë/../{, arrows Bo, pad1 Cy, wasd Di")
	expect(t, "screens logged", len(r.Log.Of("screen")), 2)
}

func TestAPadThatJoinsDoesNotCutShortTheNameBeingTyped(t *testing.T) {
	r := inLobby()
	r.Keys(input.KeyF5)
	r.Type("Wa")
	r.PressWith(pad1)
	r.Type("lter")
	r.Keys(enter)
	expectSeats(t, r, "pad1 Walter, arrows")
}

func TestTheMousePicksLettersAndADoubleClickPicksNone(t *testing.T) {
	r := inLobby()
	r.ClickOn("seat1/more")
	x, y := r.Place("seat1/name")
	r.Click(x, y)
	r.Click(x, y)
	r.ClickOn("seat1/letter2", "seat1/letter15", "seat1/done")
	expectSeats(t, r, "mouse Bo, arrows")
}

func TestOneKeyAloneJoinsChangesAnOptionAndStarts(t *testing.T) {
	r := inLobby()
	r.PressWith(arrows, key1)
	hop := time.Duration(r.Settings.Hop) * ms
	stepsTo := func(steps int) { // the focus stays for two hops after a press
		r.Wait(hop*time.Duration(steps+1) + hop/2)
		r.PressWith(key1)
	}
	stepsTo(5) // past their own card, two free seats and Use phones
	expectScreen(t, r, "options")
	stepsTo(3) // past Twists, which goes both ways
	expect(t, "sides", r.Settings.Sides, game.Together)
	stepsTo(6)
	expectScreen(t, r, "setup")
	r.Wait(30 * ms)
	r.PressWith(key1)
	expectScreen(t, r, "match")
	expectSeats(t, r, "key1, arrows")
}
