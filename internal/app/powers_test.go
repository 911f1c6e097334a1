package app_test

import (
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

func isOnScreen(r *playtest.Rig, text string) bool {
	return isSetIn(r.App.Draw(), draw.Rect{W: draw.Width, H: draw.Height}, text)
}

func expectOnScreen(t *testing.T, r *playtest.Rig, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !isOnScreen(r, text) {
			t.Errorf("%q does not show", text)
		}
	}
}

func cueCount(r *playtest.Rig, cue audio.Cue) (count int) {
	for _, sound := range r.Sounds {
		if sound.Cue == cue {
			count++
		}
	}
	return count
}

func annAndBoWithPowers(c *app.Config) {
	c.Settings.Mode, c.Settings.Powers = game.RushMode, true
	c.Settings.Names[0], c.Settings.Names[1] = "Ann", "Bo"
	c.Settings.Handicaps[1].HeadStart = 20 // so that there is something to steal
}

func TestEachPowerSaysWhoDidWhatToWhomWithAnySettings(t *testing.T) {
	for power, want := range map[string]struct {
		texts []string
		cues  []audio.Cue
	}{
		"bomb":   {[]string{"BOOM!", "for Ann"}, []audio.Cue{audio.Bomb}},
		"ice":    {[]string{"Ann froze Bo!", "FREEZE!", "FROZEN", "by Ann"}, []audio.Cue{audio.Ice, audio.Frozen}},
		"magnet": {[]string{"Ann stole", "from Bo!", "STEAL!", "ROBBED", "by Ann"}, []audio.Cue{audio.Magnet, audio.Robbed}},
	} {
		for _, motion := range []playtest.Option{func(*app.Config) {}, reduced} {
			r := playtest.Match(annAndBoWithPowers, motion)
			cell := r.UntilRight(power)
			r.Sounds = nil
			r.ClickCell(cell)
			r.Wait(600 * ms)
			expectOnScreen(t, r, want.texts...)
			for _, cue := range want.cues {
				if cueCount(r, cue) == 0 {
					t.Errorf("%s: no %s was heard", power, cue)
				}
			}
			if r.Wait(4 * time.Second); isOnScreen(r, want.texts[0]) {
				t.Errorf("%q stays", want.texts[0])
			}
		}
	}
}

func TestTheResultsTellOfTheBiggestPower(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers)
	r.ClickCell(r.UntilRight("magnet"))
	r.FinishGame()
	r.Wait(2 * time.Second)
	if !isOnScreen(r, "Ann stole") && !isOnScreen(r, "Ann blew up") {
		t.Error("the results tell of no power")
	}
}

func TestAFrozenPlayersPressChipsTheIceAndIsNoMiss(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers)
	r.ClickCell(r.UntilRight("ice"))
	r.Sounds = nil
	r.Keys(enter, enter)
	r.Wait(2100 * ms)
	expect(t, "chips, thaws and misses", []int{cueCount(r, audio.Chip), cueCount(r, audio.Thaw), len(r.Log.Of("miss"))}, []int{2, 1, 0})
}

func TestPowersAreExplainedInAPlayersFirstThreeMatches(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers)
	var explained []bool
	for range 4 {
		r.Wait(500 * ms)
		explained = append(explained, slices.ContainsFunc(game.Powers(), func(p game.Power) bool { return isOnScreen(r, words.PowerHint(p)) }))
		r.Unwatched = true
		r.UntilScreen("results")
		r.Wait(time.Second)
		r.ClickOn("rematch")
		r.Wait(playtest.Countdown)
		r.Unwatched = false
	}
	expect(t, "hints", explained, []bool{true, true, true, false})
}

func TestChainsThatCrossCornersAreAnnouncedAtHot(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers, reduced)
	announced := false
	r.OnFrame = func() { announced = announced || isOnScreen(r, "Ann: chains now cross corners!") }
	r.Streak(int(game.CornersTier.Threshold()))
	r.Wait(time.Second)
	expect(t, "announced", announced, true)
	expectOnScreen(t, r, "corners")
}

func TestAReplayShowsPowers(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers)
	r.ClickCell(r.UntilRight("ice"))
	used := r.Log.Last("power").At
	r.Unwatched = true
	r.UntilScreen("results")
	r.Wait(time.Second)
	r.Keys(up, enter)
	for at := -1; at < used; {
		at = r.Until("power").At
	}
	r.Wait(500 * ms)
	expectScreen(t, r, "replay")
	expectOnScreen(t, r, "Ann froze Bo!", "FROZEN")
}

func TestTheTitlesDemonstrationPlaysWithPowers(t *testing.T) {
	r := playtest.Title()
	for !isOnScreen(r, "STEAL!") && !isOnScreen(r, "FREEZE!") && !isOnScreen(r, "BOOM!") {
		if r.Wait(time.Second); r.Now > 2*time.Minute {
			t.Fatal("no power went off")
		}
	}
}

func TestNoFrameOfARushWithPowersAllocates(t *testing.T) {
	r := playtest.Match(annAndBoWithPowers, seats("bot:hard", "bot:hard"), func(c *app.Config) { c.Settings.Numbers, c.Log, c.Sound = 20, nil, audio.NewMixer(1) })
	playOn := func() {
		for range 400 {
			r.Now += 48 * ms
			r.List = r.App.Frame(r.Now, nil, r.Window)
		}
	}
	if allocations := testing.AllocsPerRun(1, playOn); allocations > 0 || len(r.App.MatchOnShow().PowersUsed) < 10 {
		t.Errorf("%v allocations, with %d powers", allocations, len(r.App.MatchOnShow().PowersUsed))
	}
}
