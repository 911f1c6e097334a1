// Package tournament keeps the score of a party: five short matches, and then a podium. It plays none of them itself.
package tournament

import (
	"math/rand/v2"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// Games is how many matches a party has.
const Games = 5

const stream = 500 // clear of those that a match uses

// Party is a run of matches between the same sides. The same seed, results and picks give the same party.
type Party struct {
	// Players must be kept up to date, as a lost pad's seat may change hands.
	Players seating.Players

	base   game.Config
	random *rand.Rand

	played  []Game
	next    Game
	seed    game.Seed
	points  [game.MaxSeats]int // by side
	gained  [game.MaxSeats]int
	chooser game.Seat
	offer   []Game
	botPick int
}

// New starts a party. The config gives its seed, sides, calls, board and powers, and must not have been settled for one mode.
// It opens with a plain Rush, which everyone finishes together.
func New(base game.Config, players seating.Players) *Party {
	base.RoundsToWin, base.MayDraw = 1, true
	base.Table = game.Table{} // a large table would outlast all the other games
	if base.Sides == game.Together || !base.Sides.Suit(game.RaceMode, base.Seats) {
		base.Sides = game.EachAlone // points are for beating another side
	}
	return &Party{
		Players: players, base: base, random: rand.New(rand.NewPCG(uint64(base.Seed), stream)),
		next: Game{Mode: game.RushMode}, seed: base.Seed,
	}
}

// Next is the game that Config sets up.
func (p *Party) Next() Game { return p.next }

// Config sets up the next match.
func (p *Party) Config() game.Config { return p.ConfigOf(p.next) }

// ConfigOf is the next match as it would be if it were this game.
func (p *Party) ConfigOf(g Game) game.Config {
	config := p.base
	config.Mode, config.Twist, config.Seed = g.Mode, g.Twist, p.seed
	return config.Settled()
}

// Record takes the finished match that Config set up. Each side gets the game's Worth for each side that it beat.
func (p *Party) Record(match *game.Match) {
	for side := range match.Sides() {
		p.gained[side] = 0
		for rival := range match.Sides() {
			if match.SideScore(side) > match.SideScore(rival) {
				p.gained[side] += p.Worth(p.Played())
			}
		}
		p.points[side] += p.gained[side]
	}
	p.played = append(p.played, p.next)
	if !p.IsOver() {
		p.makeOffer()
	}
}

// IsDouble reports whether a game, counted from 0, is worth twice the others. Among
// three or four sides the last one is, or half of them could be out of it before it starts.
func (p *Party) IsDouble(number int) bool { return number == Games-1 && p.Sides() > 2 }

// Worth is the points for beating one side in a game, counted from 0.
func (p *Party) Worth(number int) int {
	if p.IsDouble(number) {
		return 2
	}
	return 1
}

// MostPoints is what a side has if it wins every game.
func (p *Party) MostPoints() (points int) {
	for number := range Games {
		points += p.Worth(number) * int(p.Sides()-1)
	}
	return points
}

// Sides counts the sides.
func (p *Party) Sides() game.Seat { return p.Side(p.Seats()-1) + 1 }

// Seats counts the players.
func (p *Party) Seats() game.Seat { return game.Seat(p.base.Seats) }

// Side is the side that a seat plays for.
func (p *Party) Side(seat game.Seat) game.Seat { return p.base.Sides.Of(seat) }

// Played counts the matches that have been recorded.
func (p *Party) Played() int { return len(p.played) }

// IsOver reports whether it is time for the podium.
func (p *Party) IsOver() bool { return p.Played() >= Games }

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
func (p *Party) Choice() (chooser game.Seat, offer []Game) { return p.chooser, p.offer }

// BotChoice is the place in the offer that a bot would pick.
func (p *Party) BotChoice() int { return p.botPick }

// Choose makes a place in the offer the next game. Until then it is the BotChoice.
func (p *Party) Choose(place int) { p.next = p.offer[place] }

func (p *Party) makeOffer() {
	p.offer, p.chooser = p.dealOffer(), p.lastPlaced()
	p.botPick = p.random.IntN(len(p.offer))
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
