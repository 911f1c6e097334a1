package play

import (
	"math/rand/v2"

	"numberhunt/game"
	"numberhunt/game/bot"
)

// heed is the share of right numbers that a one-button player takes for each star.
var heed = [len(Goals{})]game.Percent{40, 65, 90}

// A heeder sets the goals of someone alone with one button, whom a bot that steers would be no measure for.
// It presses halfway through a hop, on a share of the right numbers.
type heeder struct {
	unwatched
	*hopper
	match  *game.Match
	share  game.Percent
	chance *rand.Rand
	due    game.Millis // the next press, or never
}

func refereeOfHeeder(config game.Config, level bot.Level) *Referee {
	h := &heeder{hopper: newHopper(config, 0), share: heed[level], chance: rand.New(rand.NewPCG(uint64(config.Seed), 0)), due: never}
	r := NewReferee(config, h)
	h.match, r.Agents[0] = r.Match, h
	h.deal(r.Match)
	return r
}

// Due implements Agent.
func (h *heeder) Due() game.Millis { return min(h.due, h.hopper.Due()) }

// Command implements Agent.
func (h *heeder) Command(match *game.Match, cursor game.Cell) (game.Command, bool) {
	if h.due <= h.hopper.Due() {
		h.due = never
		return h.press(match, match.Now()), match.IsRight(cursor)
	}
	if game.Percent(h.chance.IntN(100)) < h.share {
		h.due = h.hopper.Due() + h.length/2
	}
	return h.hopper.Command(match, cursor)
}

// Decided implements Witness.
func (h *heeder) Decided(event game.Event) { h.follow(h.match, event) }
