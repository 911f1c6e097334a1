package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
)

// Party is the option to play a party.
func Party(c *app.Config) { c.Settings.Party = true }

// FinishGame lets the bots play a party's game out, in long frames that nobody watches.
func (r *Rig) FinishGame() {
	defer func(before bool) { r.Unwatched = before }(r.Unwatched)
	r.Unwatched = true
	for limit := r.Now + time.Hour; r.Log.Screen() == "match"; r.Frame(r.Now+900*ms, nil) {
		if r.Now > limit {
			panic("the game did not end in an hour")
		}
	}
}

// ClickThroughGame is FinishGame for a party with no bots, in which only the mouse scores.
func (r *Rig) ClickThroughGame() {
	r.Wait(Countdown)
	for r.Log.Screen() == "match" {
		if right := r.Log.Right(); len(right) > 0 {
			r.ClickCell(right[0])
		}
		r.Frame(r.Now+900*ms, nil)
	}
}

// PlayGames plays so many of a party's games. Enter, which must have no seat, picks each.
func (r *Rig) PlayGames(count int, finish func(*Rig)) {
	for played := range count {
		if played > 0 {
			r.Wait(1300 * ms)
			r.Keys(enter)
			r.UntilScreen("match")
		}
		finish(r)
	}
}

func partyGames(count int) func(*Rig) { return func(r *Rig) { r.PlayGames(count, (*Rig).FinishGame) } }

func playedByMouse(count int) func(*Rig) {
	return func(r *Rig) { r.PlayGames(count, (*Rig).ClickThroughGame) }
}

func smallBoard(c *app.Config) { c.Settings.Numbers = 20 }

var (
	partyOfBots   = with(SkipMenus, Party, fourBots, smallBoard)
	partyOfTwo    = with(SkipMenus, Party, Seats("mouse", "bot:hard"))
	partyOfPeople = with(SkipMenus, Party, Seats("mouse", "wasd", "key1", "key2"), longNames, smallBoard)
)

var partyScenes = []Scene{
	{"title-party", "title", with(Party), keys()},
	{"party-countdown", "match", partyOfPeople, wait(time.Second)},
	{"party-standings", "standings", partyOfBots, after(partyGames(2), wait(3*time.Second))},
	{"party-standings-names", "standings", partyOfPeople, after(playedByMouse(1), wait(3*time.Second))},
	{"party-standings-pairs", "standings", append(with(Sides(game.Pairs)), partyOfPeople...), after(playedByMouse(1), wait(3*time.Second))},
	{"party-picked", "standings", partyOfTwo, after(partyGames(1), wait(3*time.Second), keys(enter))},
	{"party-pause", "pause", partyOfTwo, after(partyGames(1), wait(3*time.Second), keys(esc))},
	{"party-podium", "podium", partyOfBots, after(partyGames(5), wait(6*time.Second))},
	{"party-podium-names", "podium", partyOfPeople, after(playedByMouse(5), wait(8*time.Second))},
}
