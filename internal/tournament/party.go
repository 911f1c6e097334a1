// Package tournament keeps the score of a party: five short matches, and then a podium. It plays none of them itself.
package tournament

import (
	"math/rand/v2"
	"slices"

	"numberhunt/game"
)

// Games is how many matches a party has.
const Games = 5

const stream = 500 // clear of those that a match uses

// Game is one kind of match.
type Game struct {
	Mode  game.Mode
	Twist game.Twist
}

// Offer is the games that whoever is last picks from. No two are of one mode.
type Offer [3]Game

// Party is a run of matches between the same sides. The same seed, results and picks give the same party.
type Party struct {
	base   game.Config
	random *rand.Rand
	deck   []Game // those not yet played

	next    Game
	seed    game.Seed
	played  int
	points  [game.MaxSeats]int // by side
	gained  [game.MaxSeats]int
	chooser game.Seat
	offer   Offer
	botPick int
}

// New starts a party. The config gives its seed, players, sides, calls and board, and must not have been settled for one mode.
// It opens with a plain game against the clock, which everyone finishes together.
func New(base game.Config) *Party {
	base.RoundsToWin, base.Table = 1, game.Table{} // a large table would outlast all the other games
	if base.Sides == game.Together || !base.Sides.Suit(game.RaceMode, base.Seats) {
		base.Sides = game.EachAlone // points are for beating another side
	}
	p := &Party{base: base, random: rand.New(rand.NewPCG(uint64(base.Seed), stream)), seed: base.Seed}
	for _, mode := range game.Modes() {
		fewest, most := mode.Seats()
		for twist := range game.AnyTwist {
			if base.Seats >= fewest && base.Seats <= most && (twist == game.NoTwist || twist.Suits(mode)) {
				p.deck = append(p.deck, Game{mode, twist})
			}
		}
	}
	p.next = p.deck[slices.IndexFunc(p.deck, func(g Game) bool { return g.Mode.TimeLimit() > 0 })]
	return p
}

// Config sets up the next match.
func (p *Party) Config() game.Config {
	config := p.base
	config.Mode, config.Twist, config.Seed = p.next.Mode, p.next.Twist, p.seed
	return config.Settled()
}

// Record takes the finished match that Config set up. Each side gets a point for each side that it beat.
func (p *Party) Record(match *game.Match) {
	for side := range match.Sides() {
		p.gained[side] = 0
		for rival := range match.Sides() {
			if match.SideScore(side) > match.SideScore(rival) {
				p.gained[side]++
			}
		}
		p.points[side] += p.gained[side]
	}
	p.played++
	if !p.IsOver() {
		p.makeOffer()
	}
}

// Seats counts the players.
func (p *Party) Seats() game.Seat { return game.Seat(p.base.Seats) }

// Side is the side that a seat plays for.
func (p *Party) Side(seat game.Seat) game.Seat { return p.base.Sides.Of(seat) }

// Played counts the matches that have been recorded.
func (p *Party) Played() int { return p.played }

// IsOver reports whether it is time for the podium.
func (p *Party) IsOver() bool { return p.played >= Games }

// Points are those of a seat's side.
func (p *Party) Points(seat game.Seat) int { return p.points[p.Side(seat)] }

// Gained is how many of its Points came from the last match.
func (p *Party) Gained(seat game.Seat) int { return p.gained[p.Side(seat)] }

// Step is a seat's place on the podium, from 0 at the top. Equal points share a step, and no step is left empty.
func (p *Party) Step(seat game.Seat) (step int) {
	for side, points := range p.points {
		if points > p.Points(seat) && slices.Index(p.points[:], points) == side {
			step++
		}
	}
	return step
}

// Choice says who picks the next game, and from which. Ask only between two matches.
func (p *Party) Choice() (chooser game.Seat, offer Offer) { return p.chooser, p.offer }

// BotChoice is the place in the offer that a bot would pick.
func (p *Party) BotChoice() int { return p.botPick }

// Choose makes a place in the offer the next game. Until then it is the BotChoice.
func (p *Party) Choose(place int) { p.next = p.offer[place] }

// makeOffer never repeats a game, and leaves out the mode just played if there are enough others.
func (p *Party) makeOffer() {
	p.deck = slices.DeleteFunc(p.deck, func(g Game) bool { return g == p.next })
	p.random.Shuffle(len(p.deck), func(i, j int) { p.deck[i], p.deck[j] = p.deck[j], p.deck[i] })
	var offered []Game
	for _, again := range []bool{false, true} {
		for _, g := range p.deck {
			isNew := !slices.ContainsFunc(offered, func(other Game) bool { return other.Mode == g.Mode })
			if isNew && again == (g.Mode == p.next.Mode) {
				offered = append(offered, g)
			}
		}
	}
	offered = append(offered, p.next) // for when its mode has no other game left
	p.offer, p.chooser, p.botPick = Offer(offered), p.lastPlaced(), p.random.IntN(len(p.offer))
	p.next, p.seed = p.offer[p.botPick], game.Seed(p.random.Uint64())
}

// lastPlaced tosses a coin among the seats with the fewest points.
func (p *Party) lastPlaced() game.Seat {
	var last []game.Seat
	for seat := range p.Seats() {
		switch {
		case len(last) == 0 || p.Points(seat) < p.Points(last[0]):
			last = append(last[:0], seat)
		case p.Points(seat) == p.Points(last[0]):
			last = append(last, seat)
		}
	}
	return last[p.random.IntN(len(last))]
}
