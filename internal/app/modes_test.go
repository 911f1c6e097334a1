package app_test

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

var asDuel, asSprint = playtest.Mode(game.DuelMode), playtest.Mode(game.SprintMode)

func firstSeatCalls(c *app.Config) {
	for game.New(game.Config{Mode: game.DuelMode, Seed: c.Seed}).Turn().Caller != 0 {
		c.Seed++
	}
}

func TestEveryModeStartsFromItsCard(t *testing.T) {
	for _, mode := range game.Modes() {
		r := playtest.Title()
		r.Enter(mode.String())
		r.PressWith(input.Mouse, input.Arrows, input.Arrows)
		expectScreen(t, r, "match")
		expect(t, "mode", r.Settings.Mode, mode)
	}
}

func TestBotsPlayEveryModeToTheEnd(t *testing.T) {
	for _, mode := range game.Modes() {
		r := playtest.Match(playtest.Mode(mode), seats("bot:hard", "bot:normal"), func(c *app.Config) {
			c.Settings.Twist, c.Settings.Rounds = game.AnyTwist, 2
		})
		r.UntilScreen("results")
		rounds := len(r.Log.Of("round_end"))
		expect(t, "twists, and picks of them", []int{len(r.Log.Of("twist")), len(r.Log.Of("twist_offer"))}, []int{rounds, rounds - 1})
	}
}

func TestEveryDevicePicksMarksAndFindsAlike(t *testing.T) {
	var times [][]int
	for _, device := range []string{"mouse", "wasd", "pad1"} {
		r := playtest.Title(asDuel, firstSeatCalls, seats(device, "arrows"))
		plug(r, 0)
		r.Keys(enter)
		r.StartAsSeated()
		r.Wait(playtest.Countdown)
		offer := r.Log.Last("offer").Numbers
		press := map[string]func(){"mouse": func() { r.Click(230, 240) }, "wasd": func() { r.Keys(space) }, "pad1": func() { r.Buttons(0, input.PadB) }}[device]
		map[string]func(){"mouse": func() { r.Wait(ms) }, "wasd": func() { r.Keys('D') }, "pad1": func() { r.Buttons(0, input.PadRight) }}[device]()
		press()
		expect(t, "the number called", r.Log.Board()[r.Log.Right()[0]].Number, offer[2])
		for range 100 {
			r.Wait(19 * ms)
			press()
		}
		var marked []int
		for _, mark := range r.Log.Of("mark") {
			marked = append(marked, mark.At)
		}
		times = append(times, marked)
		r.Take(2)
		expect(t, "the finder, and the next caller", []int{r.Log.Last("found").Seat, r.Until("offer").Seat}, []int{2, 2})
	}
	expect(t, "marks in two seconds of mashing", len(times[0]), 12)
	expect(t, "when each device marked", times[1:], [][]int{times[0], times[0]})
}

func TestTheFieldIsHiddenDuringThePick(t *testing.T) {
	r := playtest.Match(asDuel)
	expect(t, "digits during the pick", numberGlyphs(r), 0)
	r.Call(0)
	expect(t, "digits during the hunt", numberGlyphs(r), 9+2*51)
}

func TestTheHuntersFieldStaysClean(t *testing.T) {
	folder := save.Folder(t.TempDir())
	longestHold := fmt.Sprintf("version = 1\nhitstop_tier_ms = %d\n", effects.TierHold.Range().High)
	if err := os.WriteFile(folder.Path("feel.toml"), []byte(longestHold), 0o666); err != nil {
		t.Fatal(err)
	}
	r := playtest.Match(asDuel, func(c *app.Config) { c.Folder = folder })
	defer r.App.Close()
	r.Wait(time.Second)
	field, pieces := draw.Rect{X: 300, W: 680, H: 720}, uint64(0)
	var finds []draw.Particle
	r.OnFrame = func() {
		if r.Log.Last("match_end").Type != "" {
			return // nobody is hunting any more
		}
		if l := r.List; l.GroupPoses[effects.BoardGroup] != (draw.Pose{}) || l.GroupPoses[effects.WindowGroup] != (draw.Pose{}) || l.Flash.A > 0 {
			t.Fatalf("the field moves or flashes: %+v, %v", l.GroupPoses, l.Flash)
		}
		for ring := r.List.Particles; pieces < ring.Born; pieces++ {
			p := ring.Slots()[pieces%effects.MostParticles]
			if field.Contains(p.Origin) { // a find, which ends the hunt
				finds = append(finds, p)
			} else if end := p.Origin.X + p.Travel.X; field.Contains(draw.Vec{X: end + p.Size/2}) || field.Contains(draw.Vec{X: end - p.Size/2}) {
				t.Fatalf("debris lands at %v", end)
			}
		}
	}
	r.Turn(70)
	// The next hunt can begin as soon as the offer is made.
	isAlive := func(p draw.Particle) bool { return r.List.Particles.Now[p.Clock]-p.Birth < p.Life }
	if len(finds) < 20 || slices.ContainsFunc(finds, isAlive) {
		t.Errorf("the find threw %d pieces, and they must all be gone by the offer", len(finds))
	}
	r.Call(135)
	r.Wait(2 * time.Second)
	cues := map[audio.Cue]int{}
	for _, sound := range r.Sounds {
		cues[sound.Cue]++
	}
	if pieces < 2000 || cues[audio.Heartbeat] < 10 || cues[audio.Reveal] != 1 {
		t.Errorf("%d pieces of debris; cues %v", pieces, cues)
	}
}

func TestHoldToMarkOnlyMarks(t *testing.T) {
	for hold, want := range map[bool]int{false: 1, true: 12} {
		r := playtest.Match(asDuel, firstSeatCalls, func(c *app.Config) { c.Settings.Handicaps[0].HoldToMark = hold })
		r.Call(0)
		wrong := r.Log.Board()[(r.Log.Right()[0]+1)%60]
		r.Send(input.Event{Control: input.MouseLeft, X: float32(wrong.X), Y: float32(wrong.Y)})
		r.Wait(2 * time.Second)
		expect(t, "marks", len(r.Log.Of("mark")), want)
		r.Take(2)
		r.Wait(8 * time.Second) // still held, through the pick and into the hunt
		expect(t, "calls and misses", []int{len(r.Log.Of("call")), len(r.Log.Of("miss"))}, []int{2, 0})
	}
}

func TestTheDailyBoardFollowsTheDateAndNotTheSeed(t *testing.T) {
	board := func(seed game.Seed, days int) []playtest.Place {
		return playtest.Match(asSprint, func(c *app.Config) {
			d := c.Desktop.(*playtest.Desktop)
			c.Seed, c.Settings.Order, d.Date = seed, setting.DailyTable, d.Date.AddDate(0, 0, days)
		}).Log.Board()
	}
	if !slices.Equal(board(1, 0), board(2, 0)) || slices.Equal(board(1, 0), board(1, 1)) {
		t.Error("it does not")
	}
}

func TestOnlyTheLoserPicksTheTwistAlsoAfterAPause(t *testing.T) {
	r := playtest.Match(asSprint, func(c *app.Config) { c.Settings.Twist, c.Settings.Rounds = game.Sums, 2 })
	if cell := r.Log.Board()[0]; cell.Label == "" {
		t.Errorf("the log does not give the sum: %+v", cell)
	}
	r.Score(25, 0)
	offer := r.Until("twist_offer")
	r.Keys(enter, esc) // mashing
	r.Wait(time.Second)
	r.Keys(esc)
	r.Wait(time.Minute)
	r.Click(400, 400)
	expect(t, "boards before the loser has picked", len(r.Log.Of("board")), 1)
	r.Keys(right, enter)
	expect(t, "the twist", r.Log.Last("twist").Name, offer.Names[2])
}

func TestMusicFollowsTheMatch(t *testing.T) {
	r := playtest.Match()
	expect(t, "at the start", r.Mood, audio.Mood{Playing: true})
	r.Score(20, 0)
	expect(t, "at tier 2", r.Mood, audio.Mood{Playing: true, Layers: 2})
	r.Wait(3 * time.Second)
	expect(t, "with the streak lost", r.Mood, audio.Mood{Playing: true})
	if r.Score(75, 0); r.Mood.Layers != 4 || r.Mood.Urgency < 0.8 {
		t.Errorf("near the end: %+v", r.Mood)
	}
	r.Keys(esc)
	expect(t, "in pause", r.Mood, audio.Mood{})
}

func TestAMarkersMashingWorksNoMenu(t *testing.T) {
	r := playtest.Match(asDuel, func(c *app.Config) { c.Settings.Rounds = 2 })
	r.Call(5)
	r.Keys(esc)
	for range 20 {
		r.Wait(150 * ms)
		r.Keys(enter)
	}
	expectScreen(t, r, "pause")

	r = playtest.Match(asDuel, firstSeatCalls)
	for r.Log.Screen() == "match" {
		r.Click(154, 240) // the middle offer
		r.Wait(170 * ms)
	}
	r.Wait(time.Second)
	r.Click(154, 240)
	expectScreen(t, r, "match")
}

func TestAPauseDoesNotSkipTheReveal(t *testing.T) {
	r := playtest.Match(asDuel, func(c *app.Config) { c.Settings.Rounds = 2 })
	r.Call(150)
	r.Keys(esc)
	r.Wait(time.Second)
	r.Keys(esc)
	r.Wait(time.Second)
	expect(t, "boards", len(r.Log.Of("board")), 1)
	if !slices.ContainsFunc(r.Sounds, func(s audio.Sound) bool { return s.Cue == audio.Reveal }) {
		t.Error("no reveal")
	}
}
