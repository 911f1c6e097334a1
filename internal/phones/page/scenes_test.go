package page_test

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/phonetable"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
)

const cleo game.Seat = 2

var party = game.Config{Mode: game.RushMode, Seed: 7, Seats: 4, RoundsToWin: 2, Powers: true}

func twisted(mode game.Mode, twist game.Twist) game.Config {
	return game.Config{Mode: mode, Seed: 7, Seats: 4, RoundsToWin: 2, Twist: twist, Powers: true}
}

func hinted(config game.Config) game.Config {
	config.SetHandicap(cleo, game.Handicap{Hints: true})
	return config
}

// underway has every seat take a few tiles.
func underway(config game.Config) *phonetable.Table {
	t := phonetable.Open(config)
	for turn := range 2 * t.Rules.Seats() {
		t.Wait(150 * time.Millisecond)
		t.Take(turn % t.Rules.Seats())
	}
	return t
}

// cleoAfter is a scene of what Cleo sees once something has happened in a match that is under way.
func cleoAfter(config game.Config, happen func(*phonetable.Table)) func() view.State {
	return func() view.State {
		t := underway(config)
		happen(t)
		return t.State(cleo)
	}
}

func nothing(*phonetable.Table) {}

// duel is a scene of the first caller's phone or the hunter's, after a pick and so many marks, or before the pick with -1.
func duel(isCaller bool, marks int, then func(*phonetable.Table)) func() view.State {
	return func() view.State {
		t := phonetable.Open(game.Config{Mode: game.DuelMode, Seed: 7, Seats: 2, RoundsToWin: 2})
		turn := t.Rules.Turn()
		if marks >= 0 {
			t.Pick(turn.Caller, 0)
			t.Mark(turn.Caller, marks)
		}
		then(t)
		if isCaller {
			return t.State(turn.Caller)
		}
		return t.State(turn.Hunter())
	}
}

func choosing(t *phonetable.Table) {
	t.Heat(0, 1)
	t.Heat(1, 1)
	t.Heat(3, 2)
	t.Until(play.Choosing)
}

// card is a scene of the fullest card of its kind.
func card(fill func(*view.Card, func(game.Seat, figures.Face) view.File)) func() view.State {
	return func() view.State {
		t, card := phonetable.Deal(party), &view.Card{}
		fill(card, func(seat game.Seat, face figures.Face) view.File {
			face.Look = t.Theme.Looks[seat]
			return art.Face(face)
		})
		return view.State{Kit: art.Kit(t.Theme, t.Effects), Seat: cleo, Card: card}
	}
}

var joining = card(func(c *view.Card, face func(game.Seat, figures.Face) view.File) {
	*c = view.Card{Name: "join", Heading: words.Round(1), Join: &view.Join{Name: "Cleo", Face: 3}}
	for trait := range figures.Trait(len(seating.FaceNames)) {
		c.Join.Faces = append(c.Join.Faces, face(cleo, figures.Face{Trait: trait, Grin: 0.7}))
		c.Join.Roster = append(c.Join.Roster, view.Choice{Control: "roster", Label: []string{"Ann", "Maximiliana"}[trait%2], Picture: face(cleo, figures.Face{Trait: trait})})
	}
	c.Buttons = []view.Button{{Control: "ready", Label: words.Resume.String(), Go: true}}
})

var winning = card(func(c *view.Card, face func(game.Seat, figures.Face) view.File) {
	*c = view.Card{Name: "results", Heading: words.Wins("Cleo"), Lines: []string{words.CloseOne.String()}, Won: true}
	c.Face = face(cleo, figures.Face{Trait: figures.CatEars, Cheer: 1, Crowned: true})
	c.Ranking = []view.Row{{Seat: 2, Name: "Cleo", Value: "91"}, {Seat: 1, Name: "Bo", Value: "84"}, {Name: "Maximiliana", Value: "80"}, {Seat: 3, Name: "Dev", Value: "57"}}
	c.Buttons = []view.Button{{Control: "again", Label: words.Again(true), Go: true}, {Control: "setup", Label: words.ChangeSetup.String()}}
})

var scenes = []struct {
	name  string
	state func() view.State
}{
	{"join", joining},
	{"countdown", func() view.State { return phonetable.Deal(twisted(game.RushMode, game.Tilted)).State(cleo) }},
	{"rush", cleoAfter(party, nothing)},
	{"hot", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 2) })},
	{"fire", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, game.TopTier) })},
	{"locked", cleoAfter(party, func(t *phonetable.Table) { t.Wait(4 * time.Second); t.Miss(cleo) })},
	{"frozen", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 2); t.Use(0, game.Ice) })},
	{"doubled", cleoAfter(twisted(game.RushMode, game.Sums), func(t *phonetable.Table) { t.Wait(36 * time.Second) })},
	{"dark", cleoAfter(twisted(game.RushMode, game.LightsOut), nothing)},
	{"tilted", cleoAfter(twisted(game.RaceMode, game.Tilted), nothing)},
	{"hint", cleoAfter(hinted(game.Config{Mode: game.RaceMode, Seed: 7, Seats: 3, Numbers: 20}),
		func(t *phonetable.Table) { t.Wait(4 * time.Second) })},
	{"sprint", cleoAfter(twisted(game.SprintMode, game.LookAlikes), nothing)},
	{"round-won", cleoAfter(party, func(t *phonetable.Table) { t.Heat(cleo, 3); t.Until(play.Celebrating) })},
	{"twist", cleoAfter(twisted(game.RushMode, game.AnyTwist), choosing)},
	{"duel-pick", duel(true, -1, nothing)},
	{"duel-wait", duel(false, -1, nothing)},
	{"duel-mark", duel(true, 34, nothing)},
	{"duel-hunt", duel(false, 125, nothing)},
	{"duel-stop", duel(true, 12, func(t *phonetable.Table) { t.Take(t.Rules.Turn().Hunter()) })},
	{"duel-reveal", duel(false, game.Squares, func(t *phonetable.Table) { t.Until(play.Revealing) })},
	{"results", winning},
}
