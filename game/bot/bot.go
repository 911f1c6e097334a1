// Package bot plays every mode with the same commands that people send.
package bot

import (
	"math/rand/v2"

	"numberhunt/game"
)

// firstStream keeps bots clear of the random streams that the rules use.
const firstStream = 100

// A waiting bot looks up this often, to see whether anything has changed.
const lookUpEvery game.Millis = 100

// Bot is one computer player.
type Bot struct {
	seat   game.Seat
	skill  skill
	hand   hand
	random *rand.Rand

	round int
	tempo game.Percent // of a normal bot's times, in this round

	due       game.Millis
	busyUntil game.Millis
	target    game.Cell
	foundFor  game.Call
	exploring bool                 // the target is only a dark place to look at
	checked   [game.MostCells]bool // in the dark, the cells that it knows not to fit the call
	pickedFor game.Millis          // the start of the last Duel pick that it has weighed
}

// New returns a bot for a seat. The same seed gives the same play.
func New(level Level, seat game.Seat, seed game.Seed) *Bot {
	return &Bot{
		seat:      seat,
		skill:     skills[level],
		hand:      stepping{},
		random:    rand.New(rand.NewPCG(uint64(seed), firstStream+uint64(seat))),
		target:    game.NoCell,
		pickedFor: -1,
	}
}

// Due is the match time at which the bot wants its next turn.
func (b *Bot) Due() game.Millis { return b.due }

// Command takes one turn in a match that has been brought up to Due. Many turns
// go on reading and searching, and give no command.
func (b *Bot) Command(match *game.Match, cursor game.Cell) (command game.Command, ok bool) {
	if match.Round() != b.round {
		b.warmUp(match)
	}
	switch match.Role(b.seat) {
	case game.Hunts:
		command, ok = b.hunt(match, cursor)
	case game.Marks:
		command, ok = b.mark(match)
	case game.Picks:
		command, ok = b.pick(match)
	case game.Waits:
	}
	b.due = match.Now() + lookUpEvery
	if b.busyUntil > match.Now() {
		b.due = min(b.due, b.busyUntil)
	}
	command.Seat = b.seat
	return command, ok
}

// Act is Command for a mode that needs only a cursor and taps. It returns where
// the cursor is now, and whether the bot presses there.
func (b *Bot) Act(race *game.Race, cursor game.Cell) (_ game.Cell, press bool) {
	if command, ok := b.Command(race, cursor); ok {
		return command.Cell, command.Verb == game.Tap
	}
	return cursor, false
}

// ChooseTwist is the bot's pick after it has lost a round.
func (b *Bot) ChooseTwist(offer game.TwistOffer) game.Twist { return offer[b.random.IntN(len(offer))] }

// spend keeps the bot busy for about as long as a normal bot would take, at its own tempo.
func (b *Bot) spend(match *game.Match, normal game.Millis) {
	b.busyUntil = match.Now() + max(b.vary(b.paced(normal)), quickestMove)
}

func (b *Bot) paced(normal game.Millis) game.Millis { return normal * game.Millis(b.tempo) / 100 }

// vary spreads a time over 75–125%, so the bot does not tick like a clock.
func (b *Bot) vary(t game.Millis) game.Millis { return t * game.Millis(75+b.random.IntN(51)) / 100 }
