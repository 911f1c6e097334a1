package app_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

func typeName(r *playtest.Rig, seat game.Seat, name string) {
	r.Keys(input.KeyF5 + input.Control(seat))
	r.Type(name)
	r.Keys(enter)
}

// stepFace has a pad go from Start to its own face, step it, and go back.
func stepFace(r *playtest.Rig, pad input.Joystick, steps int) {
	r.Buttons(pad, padUp, padA)
	r.Buttons(pad, slices.Repeat([]input.Control{padRight}, steps)...)
	r.Buttons(pad, padB)
}

func settledPicture(r *playtest.Rig) []draw.Quad {
	r.Wait(10 * time.Second)
	return slices.Clone(r.List.Quads)
}

// whoPlayed closes the game, and reads each seat's name and face from its only replay.
func whoPlayed(t *testing.T, r *playtest.Rig, folder save.Folder) (players []string) {
	t.Helper()
	r.App.Close()
	files, _ := filepath.Glob(folder.Path("replays/*.json"))
	expect(t, "replays", len(files), 1)
	recording, err := replays.Load(files[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range recording.Players {
		players = append(players, p.Name+": "+seating.FaceNames[p.Face])
	}
	return players
}

func TestNamesakesPlayWithTheFacesThatTheyPicked(t *testing.T) {
	play := func(folder save.Folder, firstFace, secondFace int) *playtest.Rig {
		r := inLobby(in(folder), smallTable, reduced, seats("pad1", "pad2", "mouse"))
		r.PressWith(pad1, pad2)
		typeName(r, 0, "Sam")
		typeName(r, 1, "Sam")
		stepFace(r, 0, firstFace)
		stepFace(r, 1, secondFace)
		r.PressWith(mouse)
		r.ClickOn("start")
		r.Wait(playtest.Countdown)
		r.Score(9, 0)
		r.UntilScreen("results")
		return r
	}
	folder := save.Folder(t.TempDir())
	r := play(folder, 1, 3)
	shown := settledPicture(r)
	expect(t, "players", whoPlayed(t, r, folder), []string{"Sam: glasses", "Sam 2: cat", "Player 3: plain"})
	expect(t, "the first face shows", slices.Equal(shown, settledPicture(play("", 3, 3))), false)
	expect(t, "the second face shows", slices.Equal(shown, settledPicture(play("", 1, 0))), false)

	players := new(roster.Open(folder).Value).Seated(&r.Settings)
	expect(t, "their faces next time", []seating.Face{players[0].Face, players[1].Face}, []seating.Face{1, 3})
}

func TestWatchingAnOlderMatchLeavesTheFacesOnTheResults(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := inLobby(in(folder), smallTable, reduced, seats("mouse", "pad1"), named("Cy", "Di"))
	winWithTheMouse(r)
	r = inLobby(again(r, folder), named("Ann", "Bo"), at(r.Date.Add(time.Hour)))
	defer r.App.Close()
	r.PressWith(pad1)
	stepFace(r, 0, 3)
	winWithTheMouse(r)
	r.Keys(left, up, enter)
	expectScreen(t, r, "records")
	r.Keys(esc)
	before := settledPicture(r)

	r.Keys(enter, right, right, right, down, down, enter)
	untilOpened(r)
	expectScreen(t, r, "replay")
	expectShown(t, r, "Cy", "Di")
	r.Keys(esc, esc)
	expectScreen(t, r, "results")
	expect(t, "the same picture", slices.Equal(settledPicture(r), before), true)
}

func TestACorrectedNameKeepsNothingOfWhoeverTheSlipNamed(t *testing.T) {
	hers, his := game.Handicap{HeadStart: 20, Hints: true}, game.Handicap{ShortLockout: true}
	for situation, arrange := range map[string]func(*playtest.Rig){
		"both are ready":  func(r *playtest.Rig) { r.PressWith(pad1, pad2) },
		"only he is":      func(r *playtest.Rig) { r.PressWith(pad2) },
		"neither is":      func(*playtest.Rig) {},
		"she has no seat": func(r *playtest.Rig) { r.PressWith(pad2, pad1); r.Buttons(0, padB) },
	} {
		folder := save.Folder(t.TempDir())
		r := inLobby(in(folder), smallTable, seats("pad1", "pad2"), named("Ann", "Rob"), func(c *app.Config) { c.Settings.Handicaps = [game.MaxSeats]game.Handicap{hers, his} })
		r.PressWith(pad1)
		stepFace(r, 0, 2)
		r = inLobby(again(r, folder))
		arrange(r)
		typeName(r, 1, "ann")
		typeName(r, 1, "Bob")
		r.PressWith(pad1)
		expectSeats(t, r, "pad1 Ann, pad2 Bob")
		r.App.Close()
		players := new(roster.Open(folder).Value).Seated(&r.Settings)
		expect(t, situation, players, seating.Players{
			{Name: "Ann", Face: 2, Help: hers, Controller: seating.Person(pad1)}, {Name: "Bob", Help: his, Controller: seating.Person(pad2)},
		})
	}
}

func TestNoTwoSeatsPlayUnderOneName(t *testing.T) {
	three := seats("mouse", "arrows", "wasd")
	folder := save.Folder(t.TempDir())
	r := playtest.Match(in(folder), smallTable, three, named("Ann", "ann", "Ann 2"))
	r.Score(9, 0)
	expect(t, "from the settings", whoPlayed(t, r, folder), []string{"Ann: plain", "ann 3: plain", "Ann 2: plain"})

	folder = save.Folder(t.TempDir())
	r = inLobby(in(folder), smallTable, three)
	for seat, name := range []string{"Ann", "ann", "Ann 2"} {
		typeName(r, game.Seat(seat), name)
	}
	winWithTheMouse(r)
	expect(t, "typed", whoPlayed(t, r, folder), []string{"Ann: plain", "ann 2: plain", "Ann 2 2: plain"})
}

func TestTonightsTallyTellsTwoBotsOfOneLevelApart(t *testing.T) {
	r := inLobby(smallTable, seats("mouse", "bot:easy", "bot:easy"), named("Ann"))
	winWithTheMouse(r)
	r.ClickOn("setup")
	expectShown(t, r, words.Standing([]seating.Name{"Ann", "Easy bot", "Easy bot 2"}, []int{1, 0, 0}))
}

func TestSomeoneWhoTypesTheNameOnAnUnansweredInvitationIsThatPerson(t *testing.T) {
	r := inLobby(named("Bo", "Ann"), func(c *app.Config) { c.Settings.Handicaps[1].Hints = true })
	r.PressWith(mouse)
	typeName(r, 0, "Ann")
	expectSeats(t, r, "mouse Ann, arrows")
	expect(t, "help", r.Settings.Handicaps, [game.MaxSeats]game.Handicap{{Hints: true}})
}
