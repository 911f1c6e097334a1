package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Which numbers show in Lights out is a rule, and no effect touches it. These only colour the tiles.

const lampGlide, peekTime = 160 * ms, 320 * ms

// A lamp is the light around one cursor, which follows a little behind it.
type lamp struct {
	at    draw.Vec
	lag   draw.Vec // as the latest move began
	moved juice.Trigger

	peeked   juice.Trigger
	peekedAt game.Cell
	peekRing float32 // the share of it that the flash budget allowed
}

func (b *Board) carryLamp(seat game.Seat, to game.Cell) {
	l, at := &b.lamps[seat], b.stage.Cells[to].Center()
	l.lag = b.LampLag(seat).Add(l.at.Sub(at))
	if l.lag.Len() > 2*b.stage.Cells[to].W { // it has wrapped or jumped, and did not pass over what lies between
		l.lag = draw.Vec{}
	}
	l.at, l.moved = at, b.Fire(matchClock)
}

// LampLag is how far the middle of a seat's light still is from its lamp.
func (b *Board) LampLag(seat game.Seat) draw.Vec {
	left := 1 - juice.Progress(b.lamps[seat].moved.Age(), lampGlide)
	return b.lamps[seat].lag.Mul(left * left * b.tuning.liveliness)
}

// peek answers a tap that only brought a lamp to a dark tile.
func (b *Board) peek(seat game.Seat, at game.Cell) {
	l, r := &b.lamps[seat], b.stage.Cells[at]
	l.peeked, l.peekedAt, l.peekRing = b.Fire(matchClock), at, b.Spend(r.Grow(r.W), b.tuning.prices.ring)
	b.StartWave(seat, r.Center(), b.tuning.findWave)
	b.SoundFrom(seat, audio.Peek, 0)
}

// DrawPeeks draws a ring that opens from each tile that has just been tapped in the dark.
func (b *Board) DrawPeeks(list *draw.List) {
	for seat := range b.lamps {
		l := &b.lamps[seat]
		if left := 1 - juice.Progress(l.peeked.Age(), peekTime); left > 0 && b.tuning.ringGrowth.Base > 0 {
			r := b.stage.Cells[l.peekedAt]
			radius := r.W * (0.8 + l.peekRing*(1-left*left*left))
			list.Ring(r.Center(), radius, 5*left*l.peekRing, b.stage.Colors[seat].Fade(left))
		}
	}
}

// TintsAt is how strongly each player's colour holds a tile in the dark, from 0 to 1: by their
// waves, or because the tile was theirs a moment ago. FaceColor does the same in the light.
func (b *Board) TintsAt(at game.Cell) [game.MaxSeats]float32 {
	c, levels := &b.cells[at], b.WashAt(at)
	owned := 1 - juice.Progress(c.returned.Age(), b.tuning.comebackFade)
	if owned > 0 && b.tuning.tintDrain == 0 {
		owned = 1
	}
	levels[c.claim.seat] = max(levels[c.claim.seat], owned)
	return levels
}

// Flare is how bright a claimed tile is from its own pop. Unlike Light, it leaves out the waves, which would flash in the dark.
// It is 0 for a claim that the flash budget refused.
func (b *Board) Flare(at game.Cell) float32 {
	if b.IsPale(at) {
		return 0
	}
	return b.tileGlow(&b.cells[at].tile)
}
