package tournament

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// scored is a match with these scores, which head starts on the board of 20 give it.
func scored(sides game.Sides, scores ...int) *game.Match {
	config := game.Config{Rules: game.RulesVersion, Seats: len(scores), Sides: sides, Numbers: 20}
	for seat, score := range scores {
		config.SetHandicap(game.Seat(seat), game.Handicap{HeadStart: game.Percent(5 * score)})
	}
	return game.New(config)
}

func partyOf(seats int, sides game.Sides) *Party {
	return New(game.Config{Rules: game.RulesVersion, Seats: seats, Sides: sides, Powers: true}, seating.Players{})
}

var (
	pointers = []seating.Controller{seating.Person(input.Mouse), seating.Person(input.Phone1), seating.Person(input.Phone2)}
	everyone = append([]seating.Controller{seating.Person(input.Arrows), seating.Bot(bot.Easy)}, pointers...)
)

// drawParty also counts those who point.
func drawParty(t *rapid.T) (_ *Party, pointing int) {
	config := game.Config{
		Rules: game.RulesVersion, Seed: game.Seed(rapid.Uint64().Draw(t, "seed")), Seats: rapid.IntRange(2, game.MaxSeats).Draw(t, "seats"),
		Sides: game.Sides(rapid.IntRange(0, 2).Draw(t, "sides")), Numbers: rapid.SampledFrom(game.NumberChoices()).Draw(t, "numbers"),
		Powers: rapid.Bool().Draw(t, "powers"), Twist: game.Sums,
	}
	var players seating.Players
	from := rapid.SampledFrom([][]seating.Controller{everyone, pointers}).Draw(t, "company")
	for seat := range game.Seat(config.Seats) {
		players[seat].Controller = rapid.SampledFrom(from).Draw(t, "controller")
		if rapid.IntRange(0, 5).Draw(t, "has one button") == 5 {
			config.SetHandicap(seat, game.Handicap{OneButton: true})
		} else if slices.Contains(pointers, players[seat].Controller) {
			pointing++
		}
	}
	return New(config, players), pointing
}

// everyWay follows each pick of each offer to the podium. A copy shares the party's chance, which is no matter here.
func everyWay(p Party, result *game.Match, visit func(*Party)) {
	p.played = slices.Clone(p.played)
	p.Record(result)
	visit(&p)
	if !p.IsOver() {
		for place := range p.offer {
			p.Choose(place)
			everyWay(p, result, visit)
		}
	}
}

func TestAPartyIsOfDifferentGamesWhateverIsPicked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		party, pointing := drawParty(t)
		seats := int(party.Seats())
		if first := party.Config(); first.Mode != game.RushMode || first.Twist != game.NoTwist || first.Powers != party.base.Powers {
			t.Fatalf("it opens with %+v", first)
		}
		everyWay(*party, scored(party.base.Sides, make([]int, seats)...), func(p *Party) {
			var kinds []Kind
			for _, g := range p.played {
				kinds = append(kinds, g.Kind())
			}
			if p.IsOver() {
				if len(slices.Compact(slices.Clone(kinds))) != Games || len(slices.Compact(slices.Sorted(slices.Values(kinds)))) < 3 {
					t.Fatalf("it played %v", kinds)
				}
				return
			}
			_, offer := p.Choice()
			for place, g := range offer {
				c := p.ConfigOf(g)
				switch {
				case c.Twist != g.Twist || c.Seats != seats || !c.MayDraw || c.Powers != (p.base.Powers && g.Mode == game.RushMode):
					t.Fatalf("%v is played as %+v", g, c)
				case g.Mode == game.SprintMode && pointing > 0 && pointing < seats:
					t.Fatalf("Sprint, when %d of %d point", pointing, seats)
				case g.Twist == game.Sums && c.Highest() == 99:
					t.Fatalf("%v, on the board of 99", g)
				case slices.Index(offer, g) != place || countKind(offer, g.Kind()) > 2:
					t.Fatalf("the offer is %v", offer)
				case len(offer) != LargestOffer && (countKind(offer, g.Kind()) != 2 || slices.Contains(kinds, g.Kind())):
					t.Fatalf("after %v, the offer is only %v", kinds, offer)
				}
			}
		})
	})
}

func TestEveryKindIsDealtToThoseWhomItSuits(t *testing.T) {
	for name, c := range map[string]struct {
		lineup seating.Lineup
		kinds  []Kind
	}{
		"two cursors":       {seating.Lineup{everyone[0], everyone[1]}, []Kind{"duel", "lights_out", "race", "rush", "sprint"}},
		"mouse and keys":    {seating.Default(), []Kind{"duel", "lights_out", "race", "rush"}},
		"mouse and phones":  {seating.Lineup{pointers[0], pointers[1], pointers[2]}, []Kind{"lights_out", "race", "rush", "sprint"}},
		"a phone among two": {seating.Lineup{pointers[1], everyone[0], everyone[1]}, []Kind{"lights_out", "race", "rush"}},
	} {
		var kinds []Kind
		seats := int(c.lineup.Seats())
		party := New(game.Config{Rules: game.RulesVersion, Seats: seats}, c.lineup.Players())
		everyWay(*party, scored(game.EachAlone, make([]int, seats)...), func(p *Party) { kinds = append(kinds, p.played[p.Played()-1].Kind()) })
		if got := slices.Compact(slices.Sorted(slices.Values(kinds))); !slices.Equal(got, c.kinds) {
			t.Errorf("%s play %v", name, got)
		}
	}
}

func TestTheLastGameCountsDoubleAmongThreeOrFourSidesAndTiedSidesGiveEachOtherNothing(t *testing.T) {
	for _, c := range []struct {
		sides               game.Sides
		scores, usual, last []int
	}{
		{game.EachAlone, []int{3, 1}, []int{1, 0}, []int{1, 0}},
		{game.EachAlone, []int{2, 2}, []int{0, 0}, []int{0, 0}},
		{game.Pairs, []int{1, 2, 4, 2}, []int{1, 0, 1, 0}, []int{1, 0, 1, 0}},
		{game.EachAlone, []int{1, 3, 2}, []int{0, 2, 1}, []int{0, 4, 2}},
		{game.EachAlone, []int{5, 1, 5, 1}, []int{2, 0, 2, 0}, []int{4, 0, 4, 0}},
		{game.EachAlone, []int{4, 3, 2, 1}, []int{3, 2, 1, 0}, []int{6, 4, 2, 0}},
	} {
		p := partyOf(len(c.scores), c.sides)
		for _, want := range append(slices.Repeat([][]int{c.usual}, Games-1), c.last) {
			p.Record(scored(c.sides, c.scores...))
			for seat := range p.Seats() {
				if p.Gained(seat) != want[seat] {
					t.Errorf("in game %d, %v gives seat %d %d points", p.Played(), c.scores, seat, p.Gained(seat))
				}
			}
		}
		if want := (Games-1)*c.usual[0] + c.last[0]; !p.IsOver() || p.Points(0) != want || want > p.MostPoints() {
			t.Errorf("%v ends on %d points of %d", c.scores, p.Points(0), p.MostPoints())
		}
	}
}
