package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/juice"
)

// A claim is one tile being taken. The rules award a whole chain in one millisecond,
// and its tiles then pop one after another. A plain tap is a chain of one.
type claim struct {
	seat  game.Seat
	tier  game.Tier
	chain game.Chain
	bonus int // the points to show over it, or 0

	power   game.Power
	blasted bool // by the bomb that its chain comes from

	pop, note, landing          juice.Trigger
	popDue, noteDue, landingDue bool
	ring, spark, token          float32 // their sizes, as far as the flash budget allowed
	pale                        bool
}

// Claim takes one tile.
func (b *Board) Claim(event game.Event) {
	t, seat, chain := &b.tuning, event.Seat, event.Chain
	c, now, r := &b.cells[event.Cell], b.Fire(ClockOf(seat)), b.stage.Cells[event.Cell]
	delay := t.gapIn(chain.Length) * time.Duration(chain.Place)
	c.claimedBy[seat] = true
	c.claim = claim{
		seat: seat, tier: event.Streak.Tier(), chain: chain, blasted: event.Blasted,
		pop: now, popDue: true, note: now.Delayed(delay), noteDue: chain.Length > 1 && !event.Blasted,
		pale: !b.affordDarkening(event.Cell),
	}
	if event.Blasted {
		c.claim.note = b.cells[chain.From].claim.note
	}
	if t.chainsInTurn {
		c.claim.pop = c.claim.note
	}
	b.warm(seat, c.claim.tier)

	if chain.Place == 0 {
		b.last = event.Cell
		if chain.Length >= t.shortestBonus && b.spendWhole(r, t.prices.bonus, t.prices.vital) {
			c.claim.bonus = TapPoints(event)
		}
	}
	b.playDue(event.Cell)

	if beginsTier(event.Streak) {
		b.StartWave(seat, b.stage.Cells[b.last].Center(), t.tierWave)
	}
	if beginsTier(event.Streak) || chain.Place == 0 && chain.Length >= t.shortestHeldChain {
		b.Hitstop(&b.cells[b.last].squash, seat, t.tierHitstop)
	}
}

// gapIn is the time between the pops of a chain of that length.
func (t *tuning) gapIn(length int) time.Duration {
	return min(t.chainGap, t.longestChain/time.Duration(max(length, 1)))
}

// affordDarkening pays for a claimed tile to go dark. That is refused only where one tile
// is being taken and brought back so fast that the board itself would flash.
func (b *Board) affordDarkening(at game.Cell) bool {
	t, r := &b.tuning, b.stage.Cells[at]
	if b.cells[at].claim.pop.Age() < t.paleTime {
		return b.spendWhole(r, t.prices.tile, t.prices.vital)
	}
	b.charge(r, t.prices.tile)
	return true
}

// playDue pops a tile and plays its note, if their time has come.
func (b *Board) playDue(at game.Cell) {
	c := &b.cells[at].claim
	if c.popDue && c.pop.Age() >= 0 {
		c.popDue = false
		b.pop(at)
	}
	if c.noteDue && c.note.Age() >= 0 {
		c.noteDue = false
		b.SoundFrom(c.seat, audio.Chain, game.Streak(c.chain.Place))
	}
}

// pop is a tile's own moment. The effects that matter most ask the flash budget first.
func (b *Board) pop(at game.Cell) {
	t, tile, c, r := &b.tuning, &b.cells[at].tile, &b.cells[at].claim, b.stage.Cells[at]
	tile.squash, tile.held = c.pop, 1-b.Spend(r, t.squashPrice())
	if !c.pale {
		tile.glow = c.pop
	}

	burst := b.BurstFrom(r.Center(), ClockOf(c.seat), c.tier)
	burst.Spread *= 1 + b.stage.Oversize/2
	wave := t.wave
	wave.Reach = t.reach.At(int(c.tier)) * (1 + b.stage.Oversize)
	if c.chain.Place == 0 {
		c.ring = b.affordRing(r, c.tier)
		b.nudgeAround(r, c.seat, c.tier)
	} else if !c.blasted {
		burst.Pieces, burst.Spread, wave.Reach = burst.Pieces*t.linkShare, burst.Spread*t.linkShare, wave.Reach*t.linkShare
		c.spark = t.spark * b.Spend(r, t.prices.spark*t.spark)
	}
	if !c.blasted { // the bomb has one wave and one burst for all its tiles
		b.StartWave(c.seat, r.Center(), wave)
		b.Emit(burst, c.seat)
	}

	c.token, c.landing, c.landingDue = b.affordToken(r, c.seat), c.pop, true
	if c.token > 0 {
		c.landing = c.pop.Delayed(t.tokenFlight)
	}
}

// advance plays on each chain, and squashes the score as each token lands.
// With no token, the score squashes when the tile pops.
func (b *Board) advance(panels *Panels) {
	for at := range game.Cell(game.MostCells) {
		b.playDue(at)
		c := &b.cells[at].claim
		if !c.landingDue || c.landing.Age() < 0 {
			continue
		}
		c.landingDue = false
		panels.bumpScore(c.seat, c.landing)
		if c.token > 0 {
			b.SoundFrom(c.seat, audio.Token, 0)
		}
	}
}

// IsWaiting reports a claimed tile that its chain has not reached yet. Draw it as it was, in FaceColor.
func (b *Board) IsWaiting(at game.Cell) bool { return b.cells[at].claim.popDue }

// WaitingPower is the power on a tile that IsWaiting.
func (b *Board) WaitingPower(at game.Cell) game.Power {
	if b.IsWaiting(at) {
		return b.cells[at].claim.power
	}
	return game.NoPower
}

// IsPale reports a claimed tile that must not go dark yet, because the flash budget is spent.
// Draw it raised, in FaceColor, with its emblem.
func (b *Board) IsPale(at game.Cell) bool {
	c := &b.cells[at].claim
	return c.pale && c.pop.Age() < b.tuning.paleTime
}

// HasSunk reports whether a claimed tile has popped, and gone down in its owner's colour.
func (b *Board) HasSunk(at game.Cell) bool { return !b.IsWaiting(at) && !b.IsPale(at) }
