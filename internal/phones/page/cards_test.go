package page_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/playtest"
)

// An evening is the whole game on a made-up clock, played by phones. It keeps the fullest card of each
// name and shape that they were shown, so that the page is tried on the cards that the game really makes.
type evening struct {
	*playtest.Rig
	language string
	phones   []*playtest.Phone
	cards    map[string]view.State
}

func (e *evening) open(options ...playtest.Option) {
	e.Rig, e.phones = playtest.Title(append(options, playtest.UsePhones)...), nil
	e.Unwatched = true
}

func (e *evening) join(names ...string) {
	for _, name := range names {
		p := e.Scan(e.language)
		e.phones = append(e.phones, p)
		e.look()
		p.Say(view.Message{Kind: view.SetName, Name: name})
		if p.Card().Join != nil {
			p.Go()
		}
		e.look()
	}
}

func (e *evening) look() {
	fullness := func(state view.State) int { text, _ := json.Marshal(state.Card); return len(text) }
	for _, p := range e.phones {
		card := p.Card()
		shape := fmt.Sprintf("%s-%d%d%d", card.Name, min(len(card.Ranking), 1), len(card.Choices), len(card.Buttons))
		if card.Won {
			shape += "-won"
		}
		if card.Name != "" && fullness(p.State) > fullness(e.cards[shape]) {
			e.cards[shape] = p.State
		}
	}
}

// playUntil has the first phone act most often, so that somebody wins.
func (e *evening) playUntil(screen string) {
	for turn := 0; e.Log.Screen() != screen; turn++ {
		if turn > 10_000 {
			panic("the phones are stuck at " + e.Log.Screen())
		}
		for i, p := range e.phones {
			if turn%(i+1) == 0 && e.Log.Screen() != screen {
				e.act(p)
			}
		}
		e.pass(1)
	}
	e.pass(50)
}

func (e *evening) pass(steps int) {
	for range steps {
		e.Frame(e.Now+400*time.Millisecond, nil)
		e.look()
	}
}

func (e *evening) act(p *playtest.Phone) {
	switch board, choices := p.State.Board, p.Card().Choices; {
	case len(choices) > 0:
		p.Press(choices[0].Control)
	case board == nil || !board.IsOpen:
	case board.IsSheet:
		p.Say(view.Message{Kind: view.Mark, Cell: game.Cell(slices.IndexFunc(board.Tiles, func(t view.Tile) bool { return t.Look == view.Open }))})
	case len(e.Log.Right()) > 0:
		p.Tap(e.Log.Right()[0])
	}
}

func cardScenes(language string) (scenes []scene) {
	e := &evening{language: language, cards: map[string]view.State{}}
	names, four := []string{"Maximiliana", "Bo", "Cleo", "Dev"}, playtest.Seats("phone1", "phone2", "phone3", "phone4")

	e.open(four, playtest.SkipMenus, func(c *app.Config) { c.Settings.Numbers = 20 })
	e.join(append(names, "Fifth")...)
	e.Wait(playtest.Countdown)
	e.phones[1].Sleep()
	e.look()
	e.phones[1].Wake()
	e.playUntil("results")

	e.open(four, playtest.SkipMenus, func(c *app.Config) { c.Settings.Party = true })
	e.join(names...)
	e.playUntil("podium")

	e.open(four, playtest.SavedRun(7, game.Twins))
	e.join(names...)
	e.phones[0].Press("expedition")
	e.look()
	e.phones[0].Go()
	e.playUntil("summary")

	e.open(playtest.Seats("phone1", "none"), playtest.SkipMenus, playtest.Mode(game.LittleMode))
	e.join(names[0])
	e.playUntil("results")

	e.open()
	e.join(names[0])
	e.phones[0].Press("rush")
	e.look()
	e.join(names[1:]...)

	for _, name := range slices.Sorted(maps.Keys(e.cards)) {
		scenes = append(scenes, scene{"card-" + name, func() view.State { return e.cards[name] }})
	}
	return scenes
}
