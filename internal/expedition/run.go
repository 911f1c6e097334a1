// Package expedition keeps the state of a run: eight boards with rising goals, and a perk after each. It plays none of them itself.
package expedition

import (
	"math/rand/v2"
	"slices"

	"numberhunt/game"
)

// Board counts a run's boards from 0.
type Board int

// The size of a run.
const (
	Boards Board = 8
	Hearts int   = 2
)

// IsBoss reports whether the board has a face and a twist.
func (b Board) IsBoss() bool { return b == Boards/2-1 || b == Boards-1 }

// Each use of chance starts a stream of its own from the run's seed, so a Run needs to hold no generator.
const (
	bossStream  = 600 // clear of those that a match and a party use
	offerStream = 700
	dealStream  = 800
)

// Run is plain data: the same fields give the same boards, bosses and offers.
type Run struct {
	Trail  Trail
	Seed   game.Seed
	Scores []int       // of the boards that were passed
	Perks  []game.Perk // in the order of picking
	Lost   int         // hearts
	Deals  int         // boards that were finished or left, so that none is dealt twice
	// HasLeft is set once a board has been left half played. The first time is free.
	HasLeft bool
}

// Board is the one to play next. It is Boards once the run is finished.
func (r *Run) Board() Board { return Board(len(r.Scores)) }

// Hearts counts those that are left.
func (r *Run) Hearts() int { return Hearts - r.Lost }

// Total adds up the boards that were passed.
func (r *Run) Total() (total int) {
	for _, score := range r.Scores {
		total += score
	}
	return total
}

// IsFinished reports whether every board was passed.
func (r *Run) IsFinished() bool { return r.Board() == Boards }

// IsOver reports whether it is time for the summary.
func (r *Run) IsOver() bool { return r.IsFinished() || r.Hearts() == 0 }

// IsPicking reports whether a perk must be picked before the next board.
func (r *Run) IsPicking() bool { return !r.IsOver() && len(r.Perks) < len(r.Scores) }

// IsSound reports whether play could have led to the run. No other method may be used on one from a file until this holds.
func (r *Run) IsSound() bool {
	var held game.PerkSet
	for _, perk := range r.Perks {
		if !slices.Contains(game.Perks(), perk) || held.Has(perk) {
			return false
		}
		held = held.With(perk)
	}
	owed := len(r.Scores) - len(r.Perks)
	return slices.Contains(Trails(), r.Trail) && r.Board() <= Boards && owed >= 0 && owed <= 1 && r.Lost >= 0 && r.Lost <= Hearts &&
		r.Deals >= len(r.Scores)+r.Lost && !slices.ContainsFunc(r.Scores, func(score int) bool { return score <= 0 })
}

// Held is the perks as a set.
func (r *Run) Held() (held game.PerkSet) {
	for _, perk := range r.Perks {
		held = held.With(perk)
	}
	return held
}

// Twist is a boss's, and NoTwist for any other board. The two bosses never share one.
func (r *Run) Twist(board Board) game.Twist {
	if !board.IsBoss() {
		return game.NoTwist
	}
	twists := [...]game.Twist{game.LightsOut, game.Tilted, game.Reshuffle}
	r.random(bossStream).Shuffle(len(twists), func(i, j int) { twists[i], twists[j] = twists[j], twists[i] })
	return twists[board/(Boards/2)]
}

// Config sets up the next board for a team, of which only the seats, handicaps and hop count.
func (r *Run) Config(team game.Config) game.Config {
	config := game.Config{
		Rules: game.RulesVersion, Mode: game.RushMode, Seats: team.Seats, Sides: game.Together, Hop: team.Hop,
		Seed: game.Seed(r.random(dealStream + r.Deals).Uint64()), Calls: trails[r.Trail].calls, Twist: r.Twist(r.Board()),
	}
	for seat := range game.Seat(team.Seats) {
		config.SetHandicap(seat, team.Handicap(seat))
	}
	config.Expedition = game.Expedition{Goal: r.Trail.Goal(r.Board(), config), Perks: r.Held()}
	return config.Settled()
}

// Finish takes the finished match that Config set up. Falling short costs a heart, and gives no points.
func (r *Run) Finish(match *game.Match) (passed bool) {
	r.Deals++
	score := match.SideScore(0)
	if score < match.Config().Expedition.Goal {
		r.Lost++
		return false
	}
	r.Scores = append(r.Scores, score)
	return true
}

// Leave gives up a board in play. It costs a heart from the second time on, or leaving would undo every bad board.
func (r *Run) Leave() {
	r.Deals++
	if r.HasLeft {
		r.Lost++
	}
	r.HasLeft = true
}

// Offer is the perks to pick from while the run IsPicking. None is held already.
func (r *Run) Offer() [3]game.Perk {
	unheld := slices.DeleteFunc(game.Perks(), r.Held().Has)
	r.random(offerStream+len(r.Perks)).Shuffle(len(unheld), func(i, j int) { unheld[i], unheld[j] = unheld[j], unheld[i] })
	return [3]game.Perk(unheld)
}

// Picker is whose turn it is to pick, among so many seats.
func (r *Run) Picker(seats game.Seat) game.Seat { return game.Seat(len(r.Perks)) % seats }

// BotPick is a perk of the Offer, at random.
func (r *Run) BotPick() game.Perk { return r.Offer()[1] }

// Pick takes a perk. One that is not on offer is ignored.
func (r *Run) Pick(perk game.Perk) {
	if offer := r.Offer(); r.IsPicking() && slices.Contains(offer[:], perk) {
		r.Perks = append(r.Perks, perk)
	}
}

func (r *Run) random(stream int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(r.Seed), uint64(stream)))
}
