package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// pausedReplay has watched two bots play, and opened the replay. It stands at the start.
func pausedReplay(mode game.Mode, options ...playtest.Option) (r *playtest.Rig, played playtest.Log) {
	r = playtest.Title(append(options, playtest.SkipMenus, playtest.Mode(mode), seats("bot:normal", "bot:normal"))...)
	for r.Unwatched = true; r.Log.Screen() != "results"; {
		r.Frame(r.Now+200*ms, nil)
	}
	r.Wait(900 * ms)
	r.Unwatched, played = false, r.Log
	r.Keys(up, enter, enter)
	return r, played
}

func settle(r *playtest.Rig) { r.Frame(r.Now+400*ms, nil) }

// seekTo clicks the bar at a share of its length.
func seekTo(r *playtest.Rig, share float32) {
	r.ClickAlong("position", share)
	settle(r)
}

// picture is the frame without the bar and its caption, which show where the focus is.
func picture(r *playtest.Rig) []draw.Quad {
	return slices.DeleteFunc(slices.Clone(r.List.Quads), func(q draw.Quad) bool { return q.Center.Y > 640 || q.Center.Y > 60 && q.Center.Y < 100 })
}

func TestAnyWayToAMomentShowsTheSamePicture(t *testing.T) {
	for _, mode := range game.Modes() {
		r, _ := pausedReplay(mode, reduced)
		expectScreen(t, r, "replay")
		seekTo(r, 0.6)
		want := picture(r)
		for _, detour := range []float32{0.1, 1, 0.61, 0} {
			seekTo(r, detour)
			expect(t, mode.String()+": the detour shows another picture", slices.Equal(picture(r), want), false)
			seekTo(r, 0.6)
			expect(t, mode.String()+": the picture is the same again", slices.Equal(picture(r), want), true)
		}
	}
}

func TestKeysAndPadsSeekAndStepAlike(t *testing.T) {
	byKeys, _ := pausedReplay(game.RushMode, reduced)
	byPad, _ := pausedReplay(game.RushMode, reduced)
	plug(byPad, 0)
	var seen [][]draw.Quad
	for _, step := range [][2]input.Control{
		{down, input.PadDown}, {right, input.PadRight}, {right, input.PadRight}, {']', input.PadLeftTrigger + 1},
		{'.', input.PadRB}, {',', input.PadLB}, {'[', input.PadLeftTrigger},
	} {
		byKeys.Keys(step[0])
		byPad.Buttons(0, step[1])
		settle(byKeys)
		settle(byPad)
		expect(t, step[1].String()+" does as its key", slices.Equal(picture(byKeys), picture(byPad)), true)
		if len(seen) > 0 {
			expect(t, step[0].String()+" does nothing", slices.Equal(picture(byKeys), seen[len(seen)-1]), false)
		}
		seen = append(seen, picture(byKeys))
	}
	expect(t, "a frame forward and one back is no change", slices.Equal(seen[3], seen[5]), true)
}

func TestTheMarksAreAtEachChangeOfLeadAndEachBestStreak(t *testing.T) {
	r, played := pausedReplay(game.RushMode)
	var want []int
	scores, leader, best := map[int]int{}, 0, map[int]playtest.Line{}
	for _, mark := range played.Of("mark") {
		if scores[mark.Seat] = mark.Score; mark.Score > scores[3-mark.Seat] && leader != mark.Seat {
			if leader != 0 {
				want = append(want, mark.At)
			}
			leader = mark.Seat
		}
		if mark.Streak > best[mark.Seat].Streak {
			best[mark.Seat] = mark
		}
	}
	want = slices.Compact(slices.Sorted(slices.Values(append(want, best[1].At, best[2].At))))
	expect(t, "the lead changed", len(want) > 2, true)
	var got []int
	for range want {
		r.Keys(']')
		settle(r)
		got = append(got, r.Log.Last("mark").At)
	}
	expect(t, "the marks", got, want)
}

func TestSeekingIsSilentAndLogsEachEventOnce(t *testing.T) {
	r, played := pausedReplay(game.RushMode)
	sounds := len(r.Sounds)
	for _, share := range []float32{0.5, 0.2, 0.7, 0.1, 1} {
		seekTo(r, share)
	}
	expect(t, "sounds, which are one tick a click", len(r.Sounds)-sounds, 5)
	decided := []string{"call", "mark", "miss", "round_end", "match_end"}
	expect(t, "events", r.Log[len(played):].Of(decided...), played.Of(decided...))
}

func TestAReplayThatIsWoundBackLogsWhatARestartedOneDoes(t *testing.T) {
	kinds := []string{"play", "cursor", "call", "mark", "match_end"}
	r, played := pausedReplay(game.RushMode)
	for _, share := range []float32{0.03, 0, 0.2, 0.1, 0.4, 0.39} {
		seekTo(r, share)
	}
	r.ClickOn("play")
	r.Wait(2 * time.Second) // past the furthest that it has been
	seekTo(r, 1)
	wound, before := r.Log[len(played):].Of(kinds...), len(r.Log)
	r.ClickOn("restart")
	seekTo(r, 1)
	expect(t, "ends", len(wound.Of("match_end")), 1)
	expect(t, "lines", r.Log[before:].Of(kinds...), wound)
}

// A seek back plays the match again from its start, so the dearest is one from the end to just before it.
func BenchmarkSeek(b *testing.B) {
	r, _ := pausedReplay(game.RushMode, func(c *app.Config) { c.Settings.Rounds = 2 })
	var seeking, drawing time.Duration
	for b.Loop() {
		seekTo(r, 1)
		at := r.Control("position").Track.At(0.987, 0.5)
		began := time.Now()
		r.Click(int(at.X), int(at.Y))
		sought := time.Now()
		settle(r)
		seeking, drawing = seeking+sought.Sub(began), drawing+time.Since(sought)
	}
	b.ReportMetric(seeking.Seconds()*1000/float64(b.N), "ms/seek")
	b.ReportMetric(float64(seeking)/float64(drawing), "frames/seek")
}

func TestWithReducedMotionAReplaysBarMovesInSteps(t *testing.T) {
	movesIn3Seconds := func(options ...playtest.Option) (moves int) {
		r, _ := pausedReplay(game.RaceMode, options...)
		r.Keys(enter)
		settle(r)
		bar := func() []draw.Quad {
			return slices.DeleteFunc(slices.Clone(r.List.Quads), func(q draw.Quad) bool { return q.Center.Y < 700 })
		}
		for range 150 {
			before := bar()
			if r.Frame(r.Now+20*ms, nil); !slices.Equal(bar(), before) {
				moves++
			}
		}
		return moves
	}
	expect(t, "moves with reduced motion", movesIn3Seconds(reduced), 3)
	expect(t, "moves with full motion", movesIn3Seconds(), 150)
}
