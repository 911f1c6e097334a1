package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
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
			startNextGame(r)
		}
		finish(r)
	}
}

// pickLit takes the offered game of a mode that is not in the dark. The arrow keys must be the chooser's, or have no seat.
func (r *Rig) pickLit(mode game.Mode) {
	r.Wait(1300 * ms)
	for range tournament.LargestOffer {
		if card := r.Control(r.Focused()); card.Label == words.Modes[mode].Name.String() && card.Value != words.Twists[game.LightsOut].Name.String() {
			r.Keys(enter)
			r.UntilScreen("match")
			return
		}
		r.Keys(right)
	}
	panic(mode.String() + " is not offered")
}

// DrawSecondGame takes a party on the board of 20, with the mouse in its first seat and WASD in
// its third, up to the moment at which those two draw its second game. Nobody else scores.
func (r *Rig) DrawSecondGame() {
	r.ClickThroughGame()
	r.pickLit(game.RaceMode)
	r.Wait(Countdown)
	for tile := range 20 {
		r.Wait(40 * ms)
		r.Take(1 + 2*(tile%2))
	}
}

func startNextGame(r *Rig) {
	r.Wait(1300 * ms)
	r.Keys(enter)
	r.UntilScreen("match")
}

// twoKindsOnly plays three games of two kinds, so that the next must be of a third. The mouse wins each.
func twoKindsOnly(r *Rig) {
	for _, mode := range [...]game.Mode{game.RaceMode, game.RushMode} {
		r.ClickThroughGame()
		r.pickLit(mode)
	}
	r.ClickThroughGame()
}

func partyGames(count int) func(*Rig) { return func(r *Rig) { r.PlayGames(count, (*Rig).FinishGame) } }

func playedByMouse(count int) func(*Rig) {
	return func(r *Rig) { r.PlayGames(count, (*Rig).ClickThroughGame) }
}

func smallBoard(c *app.Config) { c.Settings.Numbers = 20 }

var (
	partyOfBots   = with(SkipMenus, Party, Powers, fourBots, smallBoard)
	partyOfThree  = with(SkipMenus, Party, Seats("mouse", "key1", "wasd"), smallBoard)
	partyOfTwo    = with(SkipMenus, Party, Seats("mouse", "bot:hard"))
	partyOfPeople = with(SkipMenus, Party, Seats("mouse", "wasd", "key1", "key2"), longNames, smallBoard)
)

var partyScenes = []Scene{
	{"title-party", "title", with(Party), keys()},
	{"party-countdown", "match", partyOfPeople, wait(time.Second)},
	{"party-standings", "standings", partyOfBots, after(partyGames(2), wait(3*time.Second))},
	{"party-standings-names", "standings", partyOfPeople, after(playedByMouse(1), wait(3*time.Second))},
	{"party-standings-pairs", "standings", append(with(Sides(game.Pairs)), partyOfPeople...), after(playedByMouse(1), wait(3*time.Second))},
	{"party-two-cards", "standings", partyOfPeople, after(twoKindsOnly, wait(3*time.Second))},
	{"party-draw", "match", partyOfThree, after((*Rig).DrawSecondGame, wait(2800*ms))},
	{"party-standings-draw", "standings", partyOfThree, after((*Rig).DrawSecondGame, wait(7*time.Second))},
	{"party-before-double", "standings", partyOfBots, after(partyGames(4), wait(3*time.Second))},
	{"party-double", "match", partyOfBots, after(partyGames(4), startNextGame, wait(time.Second))},
	{"party-picked", "standings", partyOfTwo, after(partyGames(1), wait(3*time.Second), keys(enter))},
	{"party-pause", "pause", partyOfTwo, after(partyGames(1), wait(3*time.Second), keys(esc))},
	{"party-podium", "podium", partyOfBots, after(partyGames(5), wait(6*time.Second))},
	{"party-podium-names", "podium", partyOfPeople, after(playedByMouse(5), wait(8*time.Second))},
}
