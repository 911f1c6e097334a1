package app_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

var asLittle = playtest.Mode(game.LittleMode)

func timesPlayed(r *playtest.Rig, cue audio.Cue) int {
	return len(slices.DeleteFunc(slices.Clone(r.Sounds), func(s audio.Sound) bool { return s.Cue != cue }))
}

func finishLittle(r *playtest.Rig, find func()) {
	r.Unwatched = true
	r.Wait(playtest.Countdown)
	for range game.LittleFinds {
		find()
	}
	r.UntilScreen("results")
	r.Wait(time.Second)
}

func TestLittleHuntersIsOnePressFromTheTitleOnEachDevice(t *testing.T) {
	for name, start := range map[string]func(*playtest.Rig) (find, again func()){
		"mouse": func(r *playtest.Rig) (find, again func()) {
			r.ClickOn("little")
			return func() { r.Take(1) }, func() { r.ClickOn("again") }
		},
		"keys": func(r *playtest.Rig) (find, again func()) {
			r.Enter("little")
			return func() { r.WalkToRightCell(1, 0, playtest.ArrowKeys); r.Keys(enter) }, func() { r.Keys(enter) }
		},
		"pad": func(r *playtest.Rig) (find, again func()) {
			plug(r, 0)
			r.WalkWith(0, dpad, "little")
			r.Buttons(0, input.PadA)
			return func() { r.WalkToRightCell(1, 0, dpad); r.Buttons(0, input.PadA) }, func() { r.Buttons(0, input.PadA) }
		},
		"phone": func(r *playtest.Rig) (find, again func()) {
			phone := r.Join("Ann")
			phone.Press("little")
			return func() { phone.Tap(r.Log.Right()[0]) }, phone.Go
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title(playtest.UsePhones)
			find, again := start(r)
			expectScreen(t, r, "match")
			finishLittle(r, find)
			expect(t, "scores", r.Log.Last("round_end").Scores, []int{game.LittleFinds})
			again()
			expectScreen(t, r, "match")
		})
	}
}

func TestOneButtonPlaysLittleHunters(t *testing.T) {
	b := newThumb(t, 'X', withX)
	b.choose(words.LittleHunters, "match")
	b.playMatch()
	expect(t, "marks", b.count("mark"), game.LittleFinds)
	b.choose(words.LittleHarder, "match")
	expect(t, "tiles", len(b.Log.Board()), 20)
}

func TestAOneButtonChildMayTakeATurnThatHasRunOut(t *testing.T) {
	r := playtest.Match(asLittle, seats("mouse", "key1"))
	r.Unwatched = true
	r.Wait(14 * time.Second)
	expect(t, "cursor lines out of turn", len(r.Log.Of("cursor")), 1)
	for r.Log.Cursor(2) != r.Log.Right()[0] || r.Log.Last("cursor").At < 15_000 {
		r.Until("cursor")
	}
	r.Keys('G')
	expect(t, "the finder", r.Log.Last("mark").Seat, 2)
}

func TestASlowChildWhoIsOftenWrongFinishesOnFire(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r := playtest.Title(in(folder))
	r.ClickOn("little")
	finishLittle(r, func() {
		call := r.Log.Last("call").Text
		for range 2 {
			r.Wait(3 * time.Second)
			r.Heard()
			wrong := r.Log.WrongCell()
			r.ClickCell(wrong)
			expect(t, "a wrong tile says", r.Heard(), []string{strconv.Itoa(r.Log.Board()[wrong].Number)})
		}
		r.Wait(5100 * ms)
		expect(t, "the reminder", r.Heard(), []string{call})
		r.Take(1)
		if heard := r.Heard(); len(r.Log.Right()) > 0 {
			expect(t, "the next call", heard, []string{r.Log.Last("call").Text})
		}
	})
	var tiers []int
	for _, mark := range r.Log.Of("mark") {
		tiers = append(tiers, mark.Tier)
	}
	expect(t, "tiers", tiers, []int{0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4})
	expect(t, "chimes, thuds and victories", []int{timesPlayed(r, audio.Chime), timesPlayed(r, audio.Thud), timesPlayed(r, audio.Victory)}, []int{4, 0, 1})

	r.App.Close()
	book := savedBook(t, folder)
	expect(t, "matches, and records", []int{len(book.Matches), len(book.Times) + len(book.Scores) + len(book.Streaks)}, []int{1, 0})
}

func TestLittleHuntersGetHarderAndEasier(t *testing.T) {
	r := playtest.Title(smallGames)
	for _, step := range []struct {
		press  string
		tiles  int
		isFind bool
	}{{"little", 10, true}, {"harder", 20, true}, {"harder", 20, false}, {"again", 20, false}, {"easier", 20, true}} {
		r.ClickOn(step.press)
		finishLittle(r, func() { r.Take(1) })
		expect(t, "tiles after "+step.press, len(r.Log.Board()), step.tiles)
		expect(t, "it calls one number", strings.HasPrefix(r.Log.Last("call").Text, "Find "), step.isFind)
	}
	r.ClickOn("title", "records")
	r.Choose("tabs", 3)
	r.ClickOn("entry1")
	r.UntilScreen("replay")
	before := len(r.Log)
	r.Until("match_end")
	expect(t, "marks in the replay", len(r.Log[before:].Of("mark")), game.LittleFinds)
}

func TestOthersJoinLittleHuntersAndTakeTurns(t *testing.T) {
	r := playtest.Title(playtest.UsePhones)
	r.ClickOn("little")
	r.Keys(enter)
	r.Wait(playtest.Countdown)
	r.Take(1)
	r.Keys(space) // too late
	r.Take(2)
	expect(t, "the streak", r.Log.Last("mark").Streak, 8)

	phone := r.Join("Ann")
	phone.Go()
	r.Wait(playtest.Countdown)
	phone.Tap(r.Log.Right()[0])
	board := phone.State.Board
	expect(t, "out of turn", []string{board.Moments[0].Kind, board.Ribbon.Text, board.Clock}, []string{view.Wobble, "Player 1's turn", ""})
	r.Take(1)
	r.Wait(15 * time.Second) // the second player has wandered off
	r.Take(1)
	r.Wait(5 * time.Second)
	expect(t, "the right tile", phone.State.Board.Tiles[r.Log.Right()[0]].Look, view.Hinted)
	phone.Tap(r.Log.Right()[0])
	expect(t, "the phone's score", phone.State.Board.Score, 3)

	r.Unwatched = true
	for len(r.Log.Right()) > 0 {
		r.Wait(15 * time.Second)
		r.Take(1)
	}
	r.UntilScreen("results")
	r.Wait(time.Second)
	phone.Go()
	expect(t, "the phone's seat, with the idle player gone", phone.State.Seat, 1)
}

func TestRandomPressesStrandNoChild(t *testing.T) {
	buttons := append(dpad[:], input.PadA, input.PadA, input.PadB, input.PadLB, input.PadRB, input.PadStart)
	for seed := range uint64(4) {
		r, random := playtest.Title(), rand.New(rand.NewPCG(seed, 1))
		r.Unwatched = true
		plug(r, 0)
		r.WalkWith(0, dpad, "little")
		r.Buttons(0, input.PadA)
		for presses := 0; r.Log.Last("match_end").Type == ""; presses++ {
			r.Wait(time.Duration(50+random.IntN(300)) * ms)
			r.Buttons(0, buttons[random.IntN(len(buttons))])
			if screen := r.Log.Screen(); screen != "match" && screen != "pause" || presses > 20_000 {
				t.Fatalf("with seed %d, %d presses led to %s", seed, presses, screen)
			}
		}
	}
}

func TestAChildsPauseLeadsBackAndAsksTwiceForPhones(t *testing.T) {
	r := playtest.Match(asLittle, seats("mouse", "none"))
	for _, stray := range []func(){r.ClickOnNothing, func() { r.Keys('J') }} {
		r.Keys(esc)
		r.Wait(time.Second)
		stray()
		expectScreen(t, r, "match")
	}
	r.Keys(esc)
	r.Wait(time.Second)
	r.ClickOn("phones")
	expect(t, "the network, after one press", r.Network.Opened, 0)
	r.ClickOn("phones")
	phone := r.Join("Ann")
	expectScreen(t, r, "pause")
	phone.Go()
	expect(t, "the phone's seat", phone.State.Seat, 1)
	expectScreen(t, r, "match")
}

func TestTogetherShowsTheTeamsScoreAndNoAccuracy(t *testing.T) {
	b := newThumb(t, 'X', playtest.SkipMenus, playtest.Sides(game.Together), seats("mouse", "arrows"))
	b.Wait(playtest.Countdown)
	for i := range 99 {
		b.Take(1 + i%2)
		if score := (draw.Rect{X: 24, Y: 232, W: 216, H: 80}); i == 40 {
			expect(t, "the first panel shows all 41", isSetIn(b.App.Draw(), score, "41"), true)
		}
	}
	b.UntilScreen("results")
	b.Wait(3 * time.Second)
	expect(t, "an accuracy", b.sees(words.Accuracy.String()) || b.sees("No misses"), false)
}
