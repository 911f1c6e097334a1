package effects

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/render/juice"
)

// Heat is what a streak does to the screen for as long as it lasts.
type Heat struct {
	*kit
	seats [game.MaxSeats]seatHeat
}

// A seatHeat is one player's fire, on its way from one level to a tier.
type seatHeat struct {
	from           float32
	tier, lostTier game.Tier
	changed, lost  juice.Trigger
}

// Blaze is how much of each part of the heat to show, each from 0 to 1.
type Blaze struct {
	// These are steady colours. They carry the tier, so no setting turns them off.
	Tint, Rim, Frame, Sky float32
	// These move or shine.
	Glow, Embers, Flames, Rays float32
	// The face.
	Grin, Fired float32
}

func (b Blaze) mix(to Blaze, share float32) Blaze {
	mix := func(from, to float32) float32 { return juice.Lerp(from, to, share) }
	return Blaze{
		mix(b.Tint, to.Tint), mix(b.Rim, to.Rim), mix(b.Frame, to.Frame), mix(b.Sky, to.Sky),
		mix(b.Glow, to.Glow), mix(b.Embers, to.Embers), mix(b.Flames, to.Flames), mix(b.Rays, to.Rays),
		mix(b.Grin, to.Grin), mix(b.Fired, to.Fired),
	}
}

// Follow heats or cools a seat's fire to a tier. Players who share one streak share its heat.
func (h *Heat) Follow(seat game.Seat, tier game.Tier) {
	for other := range game.Seat(game.MaxSeats) {
		if other == seat || h.stage.Sides == game.Together {
			h.set(other, tier)
		}
	}
}

// win sets the sides that came first ablaze, and puts the other fires out.
func (h *Heat) win(sides []game.Seat) {
	for seat := range game.Seat(game.MaxSeats) {
		if slices.Contains(sides, h.stage.Sides.Of(seat)) {
			h.set(seat, game.TopTier)
		} else {
			h.set(seat, 0)
		}
	}
}

func (h *Heat) set(seat game.Seat, tier game.Tier) {
	own := &h.seats[seat]
	if tier == own.tier {
		return
	}
	now := h.Fire(ClockOf(seat))
	if tier == 0 {
		own.lostTier, own.lost = own.tier, now
	}
	own.from, own.tier, own.changed = h.level(seat), tier, now
}

// level is the tier, with a fraction while it changes. It is quick at first, and then settles.
func (h *Heat) level(seat game.Seat) float32 {
	own := &h.seats[seat]
	left := 1 - juice.Progress(own.changed.Age(), h.tuning.heatChange)
	return juice.Lerp(float32(own.tier), own.from, left*left*left)
}

// Of is a seat's heat now. Its flames leap up as a tier arrives, and sink back.
func (h *Heat) Of(seat game.Seat) Blaze {
	t, own, level := &h.tuning, &h.seats[seat], h.level(seat)
	below := min(int(level), int(game.TopTier)-1)
	b := t.blazes[below].mix(t.blazes[below+1], level-float32(below))
	if float32(own.tier) > own.from && b.Flames > 0 {
		b.Flames = min(b.Flames+t.flare*OutAndBack(juice.Progress(own.changed.Age(), t.flareTime)), 1)
	}
	return b
}

// Smoke is how far a lost streak's smoke has risen, from 0 to 1, and what share of the panel it fills.
func (h *Heat) Smoke(seat game.Seat) (risen, height float32) {
	own := &h.seats[seat]
	return juice.Progress(own.lost.Age(), h.tuning.smokeTime), h.tuning.smoke.At(int(own.lostTier))
}

// Now is the time that flames and rays move by.
func (h *Heat) Now() time.Duration { return h.clocks[matchClock].Now() - h.flamesBegan }

// restartFlames starts that time anew, so that how the flames look does not depend on the length of a pause.
func (h *Heat) restartFlames() { h.flamesBegan = h.clocks[matchClock].Now() }

// RaysSince is the strength of the top tier's rays, as they come up after a moment.
func (h *Heat) RaysSince(lit juice.Trigger) float32 {
	return h.tuning.blazes[game.TopTier].Rays * juice.Progress(lit.Age(), h.tuning.heatChange)
}
