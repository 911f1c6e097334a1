package app_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// onBoardWith opens the board that so many perks lead to, for the mouse alone.
func onBoardWith(perks []game.Perk, options ...playtest.Option) *playtest.Rig {
	r := playtest.Title(slices.Concat([]playtest.Option{playtest.Seats("mouse", "none")}, options, []playtest.Option{playtest.SavedRun(len(perks), perks...)})...)
	r.OpenBoard()
	return r
}

// tapWorth taps until one tap is worth that much or more, and returns what it was. Only that tap's sounds are kept.
func tapWorth(r *playtest.Rig, least int) (points int) {
	for points < least {
		r.Wait(900 * ms)
		before := r.BoardScore()
		r.Sounds = nil
		r.Score(1, 0)
		points = r.BoardScore() - before
	}
	return points
}

func showsScore(r *playtest.Rig, score int) bool {
	return isSetIn(r.App.Draw(), draw.Rect{X: 24, Y: 220, W: 216, H: 100}, strconv.Itoa(score))
}

func TestABoardShowsWhereItsRunStandsForAnyTeam(t *testing.T) {
	for _, team := range [][]string{{"mouse", "none"}, {"mouse", "arrows"}, {"mouse", "arrows", "wasd"}, {"mouse", "arrows", "wasd", "bot:easy"}} {
		r := onBoardWith(playtest.RichPerks, playtest.Seats(team...))
		expectOnScreen(t, r, "Board 8 of 8", "King Zero", "0:30", "Goal: "+strconv.Itoa(r.Log.Last("goal").Scored),
			"Corners", "Snowball", "Demolition", "Evens", "Grand finale", "Bullseye", "Treasure")
		expect(t, "a pace to beat", isOnScreen(r, "Next star"), false)
	}
}

func TestALargeTapCountsUpAndSoundsUnlikeASmallOne(t *testing.T) {
	small := onBoardWith(nil)
	tapWorth(small, 1)
	small.Wait(time.Second)
	expect(t, "hauls and perks of a small tap", heard(small, audio.Haul)+heard(small, audio.Perk), 0)

	r := onBoardWith(playtest.RichPerks)
	points := tapWorth(r, 100)
	expect(t, "the whole score at once", showsScore(r, r.BoardScore()), false)
	r.Wait(time.Second)
	expect(t, "the whole score in the end", showsScore(r, r.BoardScore()), true)
	expectOnScreen(t, r, "+"+strconv.Itoa(points), "HUGE!")
	if heard(r, audio.Haul) != 1 || heard(r, audio.Perk) < 2 {
		t.Errorf("it sounds as %v", r.Sounds)
	}
}

func TestWithReducedMotionATapsPointsAndPerksShowAtOnce(t *testing.T) {
	r := onBoardWith([]game.Perk{game.Snowball}, reduced)
	points := tapWorth(r, 10)
	expect(t, "the whole score", showsScore(r, r.BoardScore()), true)
	expectOnScreen(t, r, "+"+strconv.Itoa(points), "NICE!")
	expect(t, "a perk that has not paid", isOnScreen(r, "Tiles: 0"), false)
}

func TestPassingTheGoalIsCheeredAndPlayGoesOn(t *testing.T) {
	for _, motion := range []playtest.Option{reduced, func(*app.Config) {}} {
		r := onBoardWith(nil, motion)
		r.ScoreUntil(40, 300*ms)
		r.Wait(time.Second)
		expectOnScreen(t, r, "Goal reached! Keep scoring!")
		r.ScoreUntil(r.BoardScore()+20, 300*ms)
		r.Until("match_end")
		expect(t, "cheers, victories and sighs", []int{heard(r, audio.Goal), heard(r, audio.Victory), heard(r, audio.Short)}, []int{1, 1, 0})
	}
}

func TestFallingShortIsNotCheered(t *testing.T) {
	r := onBoardWith(nil)
	r.Score(1, 0)
	r.Until("match_end")
	r.Wait(time.Second)
	expectOnScreen(t, r, "Not this time", "You got "+strconv.Itoa(r.BoardScore())+" of 40")
	expect(t, "cheers, victories and sighs", []int{heard(r, audio.Goal), heard(r, audio.Victory), heard(r, audio.Short)}, []int{0, 0, 1})
	expect(t, "confetti", slices.Contains(effectsIn(r.List), "particles"), false)
}

func TestInTheDarkATagShowsOnlyUnderALamp(t *testing.T) {
	tags := func(seed game.Seed) (count int) {
		r := onBoardWith(playtest.RichPerks, playtest.Seeded(seed))
		for _, place := range r.Log.Board() {
			if isSetIn(r.List, draw.Centered(draw.Vec{X: float32(place.X), Y: float32(place.Y) - 29}, 40, 24), "+2") {
				count++
			}
		}
		return count
	}
	const darkBoss, litBoss = 5, 7
	if dark, lit := tags(darkBoss), tags(litBoss); dark == 0 || dark > 20 || lit < 35 {
		t.Errorf("%d tags show in the dark, and %d in the light", dark, lit)
	}
}
