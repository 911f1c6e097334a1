// Package bot plays Race with the same presses that people send.
package bot

import (
	"cmp"
	"math/rand/v2"

	"numberhunt/game"
)

// Level is how well a bot plays.
type Level int

// The levels.
const (
	Easy Level = iota
	Normal
	Hard
)

type skill struct {
	reading     game.Millis // before it acts on a new call
	glance      game.Millis // for each open cell it looks at to find a right one
	step        game.Millis // for each cell its cursor travels
	aim         game.Millis // between arriving and pressing
	slipPercent int
}

var skills = [...]skill{
	Easy:   {reading: 1500, glance: 200, step: 210, aim: 320, slipPercent: 10},
	Normal: {reading: 1000, glance: 95, step: 140, aim: 190, slipPercent: 5},
	Hard:   {reading: 650, glance: 45, step: 90, aim: 110, slipPercent: 2},
}

// firstStream keeps bots clear of the random streams that the rules use.
const firstStream = 100

// Bot is one computer player.
type Bot struct {
	seat   game.Seat
	skill  skill
	random *rand.Rand

	due      game.Millis
	target   game.Cell
	foundFor game.Call
}

// New returns a bot for a seat. The same seed gives the same play.
func New(level Level, seat game.Seat, seed game.Seed) *Bot {
	return &Bot{
		seat:   seat,
		skill:  skills[level],
		random: rand.New(rand.NewPCG(uint64(seed), firstStream+uint64(seat))),
		target: game.NoCell,
	}
}

// Due is the match time at which Act wants its next turn.
func (b *Bot) Due() game.Millis { return b.due }

// Act takes one turn in a race that has been stepped to Due. It returns where
// the bot's cursor is now, and whether the bot presses there.
func (b *Bot) Act(race *game.Race, cursor game.Cell) (_ game.Cell, press bool) {
	now, call := race.Now(), race.Call()
	ready := max(call.Since+b.skill.reading, race.Player(b.seat).LockedUntil)
	switch {
	case now < ready:
		b.due = ready
	case b.target == game.NoCell || b.foundFor != call || race.Owner(b.target) != game.Nobody:
		b.due = now + b.vary(b.search(race, cursor))
	case cursor != b.target:
		cursor = stepToward(cursor, b.target)
		b.due = now + b.vary(b.skill.step)
		if cursor == b.target {
			b.due = now + b.vary(b.skill.aim)
		}
	default:
		b.target, b.due, press = game.NoCell, now+b.skill.step, true
	}
	return cursor, press
}

// search targets the nearest right cell, or on a slip the nearest open one,
// and returns how long finding it takes.
func (b *Bot) search(race *game.Race, cursor game.Cell) game.Millis {
	slip := b.random.IntN(100) < b.skill.slipPercent
	b.target, b.foundFor = game.NoCell, race.Call()
	var open, right game.Millis
	for cell := range game.Cell(game.Cells) {
		if race.Owner(cell) != game.Nobody {
			continue
		}
		open++
		if b.foundFor.Cells.Has(cell) {
			right++
		} else if !slip {
			continue
		}
		if b.target == game.NoCell || distance(cursor, cell) < distance(cursor, b.target) {
			b.target = cell
		}
	}
	return b.skill.glance * open / max(right, 1)
}

// vary spreads a time over 75–125%, so the bot does not tick like a clock.
func (b *Bot) vary(t game.Millis) game.Millis { return t * game.Millis(75+b.random.IntN(51)) / 100 }

// shortestWay is the signed number of steps along one wrapping axis.
func shortestWay(from, to, size int) int { return (to-from+size+size/2)%size - size/2 }

func way(from, to game.Cell) (right, down int) {
	return shortestWay(from.Column(), to.Column(), game.Columns), shortestWay(from.Row(), to.Row(), game.Rows)
}

func distance(from, to game.Cell) int {
	right, down := way(from, to)
	return max(right, -right) + max(down, -down)
}

func stepToward(from, to game.Cell) game.Cell {
	right, down := way(from, to)
	if right != 0 {
		return from.Step(cmp.Compare(right, 0), 0)
	}
	return from.Step(0, cmp.Compare(down, 0))
}
