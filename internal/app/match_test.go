package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

func TestEveryPairingCanScore(t *testing.T) {
	devices := []string{"mouse", "wasd", "arrows", "pad1", "pad2"}
	for _, p1 := range devices {
		for _, p2 := range devices {
			if p1 == p2 {
				continue
			}
			r := playtest.Title(seats(p1, p2))
			plug(r, 0, 1)
			r.ClickOn("race")
			r.StartAsSeated()
			r.Wait(playtest.Countdown)
			for i, device := range []string{p1, p2} {
				switch seat := i + 1; device {
				case "mouse":
					r.Score(1, 0)
				case "wasd":
					r.WalkToRightCell(seat, 0, [4]input.Control{'W', 'A', 'S', 'D'})
					r.Keys(space)
				case "arrows":
					r.WalkToRightCell(seat, 0, playtest.ArrowKeys)
					r.Keys(enter)
				default:
					pad := input.Joystick(device[3] - '1')
					r.WalkToRightCell(seat, pad, dpad)
					r.Buttons(pad, input.PadB)
				}
				expect(t, p1+" against "+p2, r.Log.Last("mark").Seat, i+1)
			}
		}
	}
}

func TestOnePollIsATieWhateverTheOrder(t *testing.T) {
	for _, mouseFirst := range []bool{true, false} {
		r := playtest.Match()
		r.Score(1, 0)
		r.WalkToRightCell(2, 0, playtest.ArrowKeys)
		place := r.Log.Board()[r.Log.Cursor(2)]
		presses := []input.Event{{Control: enter}, {Control: input.MouseLeft, X: float32(place.X), Y: float32(place.Y)}}
		if mouseFirst {
			slices.Reverse(presses)
		}
		r.Send(presses...)
		expect(t, "the seat that trails", r.Log.Last("mark").Seat, 2)
	}
}

// numberGlyphs counts what is drawn on the board in the digits' colour, over the particles.
func numberGlyphs(r *playtest.Rig) (count int) {
	for _, quad := range r.List.Quads[r.List.Under:] {
		if isGlyph(quad) && quad.Color == draw.Hex(0x16132E) && quad.Group == 1 {
			count++
		}
	}
	return count
}

func TestNumbersShowOnlyWhilePlayIsOpen(t *testing.T) {
	r := playtest.Title(playtest.SkipMenus)
	r.Wait(2000 * ms)
	r.ClickCell(0)
	expect(t, "digits and presses in the countdown", numberGlyphs(r)+len(r.Log.Of("mark", "miss", "call")), 0)
	r.Wait(200 * ms)
	expect(t, "digits in play", numberGlyphs(r), 9+2*90)
	r.Keys(esc)
	expect(t, "digits in pause", numberGlyphs(r), 0)
}

func TestPauseStopsTheClockAndCountsDownAgain(t *testing.T) {
	for name, pause := range map[string]func(*playtest.Rig){
		"Esc":    func(r *playtest.Rig) { r.Keys(esc) },
		"button": func(r *playtest.Rig) { r.ClickOn("pause") },
		"focus": func(r *playtest.Rig) {
			r.Send(input.Event{Kind: input.FocusLost})
			r.Send(input.Event{Kind: input.FocusGained})
		},
		"stall": func(r *playtest.Rig) { r.Frame(r.Now+1001*ms, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Match()
			r.Score(1, 0)
			first := r.Log.Last("mark")
			pause(r)
			r.Keys(enter) // the rival, still mashing
			r.Wait(5 * time.Second)
			expectScreen(t, r, "pause")
			r.Keys(esc)
			r.Score(1, time.Second)
			expect(t, "marks in the countdown", len(r.Log.Of("mark")), 1)
			r.Score(1, 1200*ms)
			if second := r.Log.Last("mark"); second.Streak != 2 || second.At-first.At > 110 {
				t.Errorf("%+v, then %+v", first, second)
			}
		})
	}
}

func TestLeftoverPlayDoesNotWorkThePauseMenu(t *testing.T) {
	r := playtest.Match()
	plug(r, 0)
	r.Send(input.Event{Control: down})
	r.Keys(esc)
	r.Wait(100 * ms)
	r.Buttons(0, input.PadStart)
	r.Wait(450 * ms)
	r.Keys(down, down, enter, up, down, enter)
	expectScreen(t, r, "pause")
	r.Keys(enter)
	expectScreen(t, r, "title")
}

func TestStreakCarriesIntoTheNextRound(t *testing.T) {
	r := playtest.Match(func(c *app.Config) { c.Settings.Rounds = 2 })
	r.Score(99, 0)
	expect(t, "scores", r.Log.Last("round_end").Scores, []int{99, 0})
	r.Score(1, 2200*ms+playtest.Countdown)
	expect(t, "streak", r.Log.Last("mark").Streak, 100)
	r.Score(98, 0)
	expect(t, "rounds", r.Log.Last("match_end").Rounds, []int{2, 0})
}

func TestResultsIgnoreMashingAndThenOnePressIsARematch(t *testing.T) {
	for name, press := range map[string]func(*playtest.Rig){
		"key":                       func(r *playtest.Rig) { r.Keys(enter) },
		"click":                     func(r *playtest.Rig) { r.Click(500, 300) },
		"click on the last cell":    func(r *playtest.Rig) { r.Click(1015, 668) },
		"click on the first column": func(r *playtest.Rig) { r.Click(263, 668) },
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Match()
			board := r.Log.Board()
			r.Score(99, 0)
			for r.Log.Screen() != "results" {
				r.Wait(ms)
			}
			r.Wait(690 * ms)
			press(r)
			r.Keys(left, esc)
			expectScreen(t, r, "results")
			r.Wait(10 * ms)
			press(r)
			expectScreen(t, r, "match")
			if slices.Equal(board, r.Log.Board()) {
				t.Error("the rematch has the same board")
			}
		})
	}
}

func TestTimeTrialEndsAfterOneBoard(t *testing.T) {
	r := playtest.Match(seats("mouse", "none"), func(c *app.Config) { c.Settings.Rounds = 3 })
	r.Score(99, 0)
	expect(t, "rounds", r.Log.Last("match_end").Rounds, []int{1})
	expect(t, "the next screen", r.Until("screen").Name, "results")
}

func TestResizeLogsTheBoardAgainAndClicksFollowIt(t *testing.T) {
	r := playtest.Match()
	r.Window = draw.Vec{X: 640, Y: 1000}
	r.Wait(ms)
	if centre := r.Log.Board()[49]; centre.X != 320 || centre.Y != 524 {
		t.Errorf("the middle cell is at %+v", centre)
	}
	r.Score(1, 0)
	expect(t, "marks", len(r.Log.Of("mark")), 1)
}

func TestALostPadPausesAndTheNextTakesItsSeat(t *testing.T) {
	r := playtest.Title(seats("pad1", "pad2"), playtest.SkipMenus)
	expectScreen(t, r, "pause")
	plug(r, 0, 1, 2)
	r.Buttons(0, input.PadStart)
	r.Wait(playtest.Countdown)
	r.Send(input.Event{Kind: input.PadRemoved, Joystick: 2})
	expectScreen(t, r, "match")

	r.Send(input.Event{Kind: input.PadRemoved, Joystick: 0})
	r.Wait(time.Second)
	r.Buttons(1, input.PadA, input.PadA, input.PadStart)
	r.Keys(esc)
	expectScreen(t, r, "pause")
	plug(r, 5)
	expectScreen(t, r, "pause")
	r.Buttons(1, input.PadStart)
	r.Wait(playtest.Countdown)
	r.Buttons(5, input.PadUp)
	r.Buttons(1, input.PadDown)
	expect(t, "cursors", []int{r.Log.Cursor(1), r.Log.Cursor(2)}, []int{47 - 11, 51 + 11})
}

func TestASeatWithNoPadCanGoOnWithKeys(t *testing.T) {
	r := playtest.Title(seats("mouse", "pad1"), playtest.SkipMenus)
	r.Wait(time.Second)
	r.Keys(enter, enter, right)
	expect(t, "cursor", r.Log.Cursor(2), 52)
}

func TestEachEventHasItsCue(t *testing.T) {
	r := playtest.Match()
	r.Score(10, 0)
	r.Wait(600 * ms)
	r.ClickCell(wrongCell(r))
	r.Wait(700 * ms)
	r.Score(89, 0)
	count := map[audio.Cue]int{}
	for _, sound := range r.Sounds {
		if count[sound.Cue]++; sound.Cue == audio.Pop && (sound.Pan >= 0 || sound.Streak == 0) {
			t.Fatalf("player 1 made %+v", sound)
		}
	}
	if tokens := count[audio.Token]; tokens < 1 || tokens > 10 {
		t.Errorf("%d of the first ten tokens landed", tokens) // the flash budget decides how many fly
	}
	delete(count, audio.Token)
	expect(t, "cues", count, map[audio.Cue]int{
		audio.Countdown: 3, audio.Go: 1, audio.Pop: 99, audio.Thud: 1, audio.Lost: 1,
		audio.Chime: 5, audio.Stamp: 5, audio.VictoryLap: 1, audio.Victory: 1, audio.NewCall: len(r.Log.Of("call")) - 1,
	})
}

func TestAMatchFrameAllocatesNothing(t *testing.T) {
	logged := playtest.Match()
	logged.Score(80, 16*ms)
	mixer := audio.NewMixer(1)
	r := playtest.Match(func(c *app.Config) { c.Log, c.Sound = nil, mixer })

	// The same seed gives the same cells, so the logged game says where to click.
	marks, board, next := logged.Log.Of("mark"), logged.Log.Board(), 0
	events := make([]input.Event, 2)
	tapAndDraw := func() {
		place := board[marks[next].Cell]
		next, r.Now = next+1, r.Now+16*ms
		events[0] = input.Event{At: r.Now, Control: input.MouseLeft, X: float32(place.X), Y: float32(place.Y)}
		events[1] = input.Event{At: r.Now, Control: right}
		r.List = r.App.Frame(r.Now, events, r.Window)
	}
	// One run of 40 frames, as AllocsPerRun rounds an average down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 40 {
			tapAndDraw()
		}
	})
	if born := r.List.Particles.Born; allocations != 0 || born < 100 {
		t.Errorf("%v allocations, with %d particles born", allocations, born)
	}
}
