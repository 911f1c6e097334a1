package app_test

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

var timedParties = flag.Int("parties", 2, "how many parties to time for each count of seats")

func partyOf(names ...string) playtest.Option {
	return func(c *app.Config) {
		c.SkipMenus, c.Settings.Party = true, true
		seats(names...)(c)
	}
}

// leftAlone lets a party of bots run until its podium's buttons show.
func leftAlone(r *playtest.Rig) {
	r.Unwatched = true
	for r.Log.Screen() != "podium" || r.App.Live() {
		r.Frame(r.Now+500*ms, nil)
	}
}

func timesHeard(r *playtest.Rig, cue audio.Cue) int {
	return len(slices.DeleteFunc(slices.Clone(r.Sounds), func(s audio.Sound) bool { return s.Cue != cue }))
}

func TestAPartyOfNormalBotsTakesAboutSixMinutes(t *testing.T) {
	for count := 2; count <= game.MaxSeats; count++ {
		var lengths []time.Duration
		for seed := range game.Seed(*timedParties) {
			r := playtest.Title(partyOf(slices.Repeat([]string{"bot:normal"}, count)...), playtest.Powers, func(c *app.Config) { c.Seed = seed + 1 })
			leftAlone(r)
			lengths = append(lengths, r.Now)
		}
		slices.Sort(lengths)
		median := lengths[len(lengths)/2]
		t.Logf("%d seats: %v to %v, with a median of %v", count, lengths[0], lengths[len(lengths)-1], median)
		if median < 4*time.Minute || median > 7*time.Minute {
			t.Errorf("%d seats take %v", count, median)
		}
	}
}

func TestAPartyIsFiveOrdinaryMatches(t *testing.T) {
	folder, option := t.TempDir(), partyOf("bot:hard", "bot:normal", "bot:easy")
	r := playtest.Title(option, func(c *app.Config) { c.Folder = save.Folder(folder) })
	leftAlone(r)
	r.App.Close()

	var visited []string
	for _, line := range r.Log.Of("screen") {
		visited = append(visited, line.Name)
	}
	expect(t, "screens", visited, append(slices.Repeat([]string{"match", "standings"}, 4), "match", "podium"))
	replays, _ := filepath.Glob(filepath.Join(folder, "replays", "*"))
	expect(t, "replays", len(replays), 5)
	expect(t, "anthems and drumrolls", [2]int{timesHeard(r, audio.Podium), timesHeard(r, audio.Drumroll)}, [2]int{1, 1})
	ends := r.Log.Of("round_end", "match_end", "party_end")
	expect(t, "the last of eleven", ends[10].Type, "party_end")
}

// afterALoss is the standings once the first seat has lost to a bot, and everyone has had time to stop pressing.
func afterALoss(loser string) *playtest.Rig {
	r := playtest.Title(partyOf(loser, "bot:hard", "bot:hard"))
	r.FinishGame()
	r.Wait(1300 * ms)
	return r
}

// nextGame tells the offered games apart, by the millisecond at which the picked one ends.
func nextGame(r *playtest.Rig) int {
	r.UntilScreen("match")
	r.Wait(playtest.Countdown)
	r.FinishGame()
	return r.Log.Last("match_end").At
}

func TestWhoeverIsLastPicksAnyOfThreeGamesWithAnyDevice(t *testing.T) {
	var picked []int
	for place, steps := range [][]input.Control{{'A'}, {}, {'D'}} {
		keys := afterALoss("wasd")
		keys.Keys(append(steps, space)...)
		picked = append(picked, nextGame(keys))

		// A mouse among cursors gets no Sprint, so its offer is another. Keys with no seat may pick from that too.
		mouse, helper := afterALoss("mouse"), afterALoss("mouse")
		helper.Keys(append(steps, space)...)
		mouse.ClickOn([]string{"game1", "game2", "game3"}[place])
		expect(t, "the game that a click picks", nextGame(mouse), nextGame(helper))

		// The highlight starts in the middle, and steps on 1.8 s into the screen.
		button := afterALoss("key1")
		for timesHeard(button, audio.Click) < (place+2)%3 {
			button.Wait(50 * ms)
		}
		button.Keys('G')
		expect(t, "the game that one button picks", nextGame(button), picked[place])
	}
	expect(t, "different games", len(slices.Compact(slices.Sorted(slices.Values(picked)))), 3)
}

func TestNeitherMashingNorARivalPicks(t *testing.T) {
	r := playtest.Title(partyOf("mouse", "arrows"))
	r.ClickThroughGame()
	for range 20 {
		r.Keys(enter)
		r.Wait(200 * ms)
	}
	r.Wait(time.Second)
	r.ClickOn("game2")
	r.Wait(5 * time.Second)
	expectScreen(t, r, "standings")
	expect(t, "live while it waits", r.App.Live(), false)
	r.Keys(enter)
	r.Wait(2 * time.Second)
	expectScreen(t, r, "match")
}

func TestAnyoneStandsInForALostPad(t *testing.T) {
	r := playtest.Title(partyOf("mouse", "pad1"))
	plug(r, 0)
	r.Wait(time.Second)
	r.Keys(esc)
	r.ClickThroughGame()
	r.Wait(1300 * ms)
	r.Send(input.Event{Kind: input.PadRemoved})
	r.ClickOn("game2")
	r.Wait(2 * time.Second)
	expect(t, "picks", timesHeard(r, audio.Pick), 1)
	expectScreen(t, r, "pause")
}

func TestAPauseHoldsABotsPickAndLeavingEndsTheParty(t *testing.T) {
	r := playtest.Title(partyOf("bot:hard", "bot:easy"))
	r.FinishGame()
	r.Keys(esc)
	idle(r, 30*time.Second)
	r.Keys(down, enter)
	expectScreen(t, r, "replay")
	r.Keys(esc, esc)
	expectScreen(t, r, "standings")
	idle(r, 8*time.Second)
	expectScreen(t, r, "match")

	r.Keys(esc)
	r.Wait(time.Second)
	r.Keys(down, down, enter, enter)
	expectScreen(t, r, "title")
	r.Enter("rush")
	r.StartAsSeated()
	r.FinishGame()
	expectScreen(t, r, "results")
	expect(t, "party_end lines", len(r.Log.Of("party_end")), 0)
}

func TestTheTitlesThirdCardStartsAParty(t *testing.T) {
	r := playtest.Title(func(c *app.Config) { c.FirstRun = true }, seats("mouse", "bot:hard"))
	r.Keys(right, right, enter)
	r.StartAsSeated()
	r.FinishGame()
	expectScreen(t, r, "standings")
	expect(t, "the saved choice", r.Settings.Party, true)
}

func TestThePodiumTakesMashingAsCheersThenRestsAndStartsAnotherParty(t *testing.T) {
	r := playtest.Title(partyOf("wasd", "bot:hard"))
	r.PlayGames(5, (*playtest.Rig).FinishGame)
	expect(t, "points", r.Log.Last("party_end").Points, []int{0, 5})
	pops := timesHeard(r, audio.Pop)
	for range 50 {
		r.Keys(space)
		idle(r, 200*ms)
	}
	expectScreen(t, r, "podium")
	expect(t, "most presses cheered", timesHeard(r, audio.Pop)-pops > 40, true)
	idle(r, 8*time.Second)
	expect(t, "at rest", stands(r, 2*time.Second) && r.List.Particles.Alive() == 0, true)

	r.Keys(up, enter)
	expectScreen(t, r, "replay")
	r.Keys(esc, down, space)
	r.FinishGame()
	expectScreen(t, r, "standings")
	expect(t, "party_end lines", len(r.Log.Of("party_end")), 1)
}

func TestAPartysScreensShowAllAtOnceAndStandStillWithReducedMotion(t *testing.T) {
	r := playtest.Title(partyOf("bot:hard", "bot:normal", "bot:easy"), reduced)
	still := func(r *playtest.Rig) {
		r.FinishGame()
		expect(t, r.Log.Screen()+" stands still", stands(r, 4*time.Second) && r.List.GroupPoses == [draw.Groups]draw.Pose{}, true)
	}
	r.PlayGames(5, still)
	expect(t, "anthems and drumrolls", [2]int{timesHeard(r, audio.Podium), timesHeard(r, audio.Drumroll)}, [2]int{1, 0})
}

func TestSidesThatAPartyCannotUseGiveWayToEveryoneForThemselves(t *testing.T) {
	for _, sides := range []game.Sides{game.Together, game.Pairs} {
		r := playtest.Title(partyOf("bot:hard", "bot:normal", "bot:easy"), playtest.Sides(sides))
		r.FinishGame()
		expect(t, "winners", len(r.Log.Last("match_end").Winners), 1)
	}
}
