package app_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/effects"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

var asRush = playtest.Mode(game.RushMode)

func heard(r *playtest.Rig, cue audio.Cue) (times int) {
	for _, sound := range r.Sounds {
		if sound.Cue == cue {
			times++
		}
	}
	return times
}

func TestOnlyAMarkThatIsDroppedGetsTheIdleAnswer(t *testing.T) {
	r := playtest.Match(asDuel)
	caller := r.Call(1)
	r.Press(caller) // too soon, so it waits
	expect(t, "idle answers to a mark that will count", heard(r, audio.Tap), 0)
	r.Press(caller) // only one can wait
	r.Wait(time.Second)
	expect(t, "marks and idle answers", []int{len(r.Log.Of("mark")), heard(r, audio.Tap)}, []int{2, 1})
}

func TestTheCrownSoundsOnlyWhenItChangesHeads(t *testing.T) {
	r := playtest.Match()
	for _, step := range []struct{ seat, hops int }{{1, 0}, {2, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 1}, {1, 1}, {1, 1}, {1, 2}} {
		r.Take(step.seat)
		r.Wait(20 * ms)
		expect(t, "hops", heard(r, audio.Lead), step.hops)
	}
}

func TestTheMusicAndASoundFollowTheStakes(t *testing.T) {
	r := playtest.Match(asRush, func(c *app.Config) { c.Settings.Rounds = 2 })
	r.Score(1, 0)
	expect(t, "at first", r.Mood.Stakes, audio.Ordinary)
	r.Until("double_points")
	expect(t, "in the last seconds", r.Mood.Stakes, audio.InLastSeconds)
	r.Until("play")
	expect(t, "in the next round", r.Mood.Stakes, audio.AtMatchPoint)
	for cue, times := range map[audio.Cue]int{audio.LastSeconds: 1, audio.Tick: 5, audio.TimeUp: 1, audio.Fanfare: 1, audio.MatchPoint: 1, audio.Victory: 0} {
		expect(t, fmt.Sprint(cue), heard(r, cue), times)
	}

	r = playtest.Match()
	r.Score(60, 0)
	expect(t, "on a victory lap", r.Mood.Stakes, audio.OnVictoryLap)
}

func TestAPressCutsTheFinaleShortButTheLastTapsDoNot(t *testing.T) {
	r := playtest.Match(asSprint)
	r.Score(25, 0)
	for range 16 {
		r.Wait(100 * ms)
		r.Keys(enter)
	}
	expectScreen(t, r, "match")
	r.Wait(200 * ms)
	r.Keys(enter, enter)
	expectScreen(t, r, "results")
}

func TestEachTierLooksDifferentEvenWithMotionReduced(t *testing.T) {
	r := playtest.Match(asRush, reduced)
	var panels []draw.Color
	for _, length := range []int{1, 10, 20, 30, 50} {
		r.Streak(length)
		panel := slices.IndexFunc(r.List.Quads, func(q draw.Quad) bool { return q.Group == effects.PanelGroup(0) })
		if color := r.List.Quads[panel].Color; slices.Contains(panels, color) {
			t.Errorf("at %d the panel is %v again", length, color)
		}
		panels = append(panels, r.List.Quads[panel].Color)
	}
}

func TestAPausedFireStandsStill(t *testing.T) {
	r := playtest.Match(asRush)
	r.Streak(50)
	r.Keys(esc)
	r.Wait(3 * time.Second)
	picture := slices.Clone(r.List.Quads)
	r.Wait(300 * ms)
	expect(t, "the same picture", slices.Equal(picture, r.List.Quads), true)
}
