package effects

import (
	"slices"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// washes is the colour that spreads over the board. It changes hue and hardly any
// brightness, so it needs nothing from the flash budget and can be as large as we like.
type washes struct {
	waves [24]wave // the latest
	next  int
	heats [game.MaxSeats]tileHeat
}

type wave struct {
	juice.Wave
	seat   game.Seat
	origin draw.Vec
	at     juice.Trigger
}

// A tileHeat is the glow of one player's tiles, on its way to a tier's level.
type tileHeat struct {
	from  float32
	tier  game.Tier
	since juice.Trigger
}

// StartWave spreads a seat's colour from a point.
func (b *Board) StartWave(seat game.Seat, origin draw.Vec, shape juice.Wave) {
	b.waves[b.next] = wave{shape, seat, origin, b.Fire(ClockOf(seat))}
	b.next = (b.next + 1) % len(b.waves)
}

// WashAt is how strongly each player's waves hold a cell, from 0 to 1.
func (b *Board) WashAt(at game.Cell) (levels [game.MaxSeats]float32) {
	center := b.stage.Cells[at].Center()
	for i := range b.waves {
		if w := &b.waves[i]; w.Speed > 0 && w.at.Age() < w.Arrival(w.Reach)+w.Fade {
			levels[w.seat] = max(levels[w.seat], b.tuning.wash*w.At(w.at.Age(), center.Sub(w.origin).Len()))
		}
	}
	return levels
}

// FaceColor is the top of a raised tile whose own colour is base. It is always light enough for a dark number.
func (b *Board) FaceColor(at game.Cell, base draw.Color, claimed bool) draw.Color {
	t, c, color := &b.tuning, &b.cells[at], base
	var total float32
	for seat, level := range b.WashAt(at) {
		if level > 0 { // where two waves meet, each gets its share
			total += level
			color = color.Mix(b.stage.Washes[seat], level/max(total, 1))
		}
	}

	// A tile that has come back keeps its owner's wash for a moment, whatever the settings.
	// Otherwise a tap that ends a call would seem to have done nothing.
	owned := 1 - juice.Progress(c.returned.Age(), t.comebackFade)
	if claimed || owned > 0 && t.tintDrain == 0 {
		owned = 1
	}
	color = lightened(color.Mix(b.stage.Washes[c.claim.seat], owned), luminance(base)-t.washRange)

	var light float32
	switch {
	case claimed && !c.claim.pale:
		light = t.tileLight
	case !claimed && c.wasBright: // its chain may reach it only now
		light = max(t.tileLight*owned, b.tileGlow(&c.tile))
	}
	return color.Mix(b.stage.Colors[c.claim.seat], light)
}

// Light is how far a claimed tile has gone from its owner's dark colour to their
// bright one, from 0 to 1. It is lit as it pops, and anyone's wave lifts it a little.
func (b *Board) Light(at game.Cell) float32 {
	levels := b.WashAt(at)
	return max(b.tileGlow(&b.cells[at].tile), b.tuning.sunkWash*slices.Max(levels[:]))
}

// Halo is the light around a tile that has just popped, from 0 to 1.
func (b *Board) Halo(at game.Cell) float32 {
	t, c := &b.tuning, &b.cells[at]
	return t.halo * (1 - c.held) * (1 - juice.Progress(c.glow.Age(), t.glowFade))
}

func luminance(c draw.Color) float32 { return juice.Luminance(c.R, c.G, c.B) }

// lightened adds white until a colour is that bright, so that no theme and no mixture of washes can flash.
func lightened(color draw.Color, least float32) draw.Color {
	if luminance(color) >= least {
		return color
	}
	white, low, high := draw.Hex(0xFFFFFF), float32(0), float32(1)
	for range 6 {
		if half := (low + high) / 2; luminance(color.Mix(white, half)) < least {
			low = half
		} else {
			high = half
		}
	}
	return color.Mix(white, high)
}

// warm sets the tier that a player's tiles glow for.
func (b *Board) warm(seat game.Seat, tier game.Tier) {
	if b.heats[seat].tier != tier {
		b.heats[seat] = tileHeat{b.Heat(seat), tier, b.Fire(ClockOf(seat))}
	}
}

// Heat is how strongly a player's claimed tiles glow, from 0 to 1.
func (b *Board) Heat(seat game.Seat) float32 {
	h := &b.heats[seat]
	return juice.Lerp(h.from, b.tuning.tileHeat[h.tier], juice.Progress(h.since.Age(), b.tuning.tintDrain))
}

// CursorFire is the strength of the flames on a seat's cursor.
func (b *Board) CursorFire(seat game.Seat) float32 {
	return b.tuning.cursorFire[b.heats[seat].tier]
}
