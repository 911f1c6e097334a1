package bot

import "numberhunt/game"

// duelSight is for one number that the rival picked, on a scattered field.
var duelSight = sight{reading: 600, glance: 135}

// pick points at one of the offers, thinks, and calls it.
func (b *Bot) pick(match *game.Match) (game.Command, bool) {
	if turn := match.Turn(); b.pickedFor != turn.Since {
		b.pickedFor = turn.Since
		b.spend(match, pickTime)
		return game.Command{Verb: game.Highlight, Cell: game.Cell(b.random.IntN(len(turn.Offer)))}, true
	}
	return game.Command{Verb: game.Pick}, match.Now() >= b.busyUntil
}

// mark mashes. The rules cap it as they cap anyone.
func (b *Bot) mark(match *game.Match) (game.Command, bool) {
	if match.Now() < b.busyUntil {
		return game.Command{}, false
	}
	b.busyUntil = match.Now() + b.vary(b.skill.markGap)
	return game.Command{Verb: game.Mark, Cell: game.NoCell}, true
}
