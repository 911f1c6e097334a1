package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Panels is the effects on each player's own panel.
type Panels struct {
	*kit
	seats [game.MaxSeats]panel
}

type panel struct {
	tier, lostTier                   game.Tier
	score, flash, loss, tierUp, coin juice.Trigger
}

// A tier that comes sooner than this after the last one only changes the word, as stamp upon stamp would flash.
const restamp = 700 * ms

// Score answers a good press, in every mode.
func (p *Panels) Score(seat game.Seat, streak game.Streak) {
	now, own := p.Fire(ClockOf(seat)), &p.seats[seat]
	own.tier = streak.Tier()
	p.Reflash(&own.flash, ClockOf(seat))
	if beginsTier(streak) {
		if own.tierUp.Age() > restamp {
			own.tierUp = now
		}
		p.SoundFrom(seat, audio.Chime, streak)
		p.SoundFrom(seat, audio.Stamp, game.Streak(own.tier))
	}
}

func (p *Panels) bumpScore(seat game.Seat, at juice.Trigger) {
	if !p.isFlurry() && p.spendWhole(p.aroundScore(seat), p.tuning.prices.words, 1) {
		p.seats[seat].score = at
	}
}

func (p *Panels) loseStreak(seat game.Seat, streak game.Streak) {
	if own := &p.seats[seat]; own.tier > 0 {
		own.tier, own.lostTier, own.loss = 0, own.tier, p.Fire(ClockOf(seat))
	}
	if streak >= p.tuning.shortestAudibleLoss {
		p.SoundFrom(seat, audio.Lost, streak)
	}
}

func (p *Panels) win(seat game.Seat) { p.seats[seat].coin = p.Fire(ClockOf(seat)) }

// Color is Lit, over a tint that warms with each tier. It is for a stage that has no flames.
func (p *Panels) Color(seat game.Seat, base draw.Color) draw.Color {
	t, own := &p.tuning, &p.seats[seat]
	over := func(color draw.Color, share float32) {
		alpha := float32(color.A) / 255 * share
		color.A = 255
		base = base.Mix(color, alpha)
	}
	over(t.tints[own.lostTier], 1-juice.Progress(own.loss.Age(), t.tintDrain))
	over(t.tints[own.tier], 1)
	return p.Lit(seat, base)
}

// Lit is a seat's panel with the flash of its latest press.
func (p *Panels) Lit(seat game.Seat, base draw.Color) draw.Color {
	own := &p.seats[seat]
	return p.Flashed(base, seat, own.tier, own.flash)
}

// StampPose slams down the word for the tier that a seat has just reached.
func (p *Panels) StampPose(seat game.Seat, r draw.Rect) draw.Pose {
	return p.Squashed(p.tuning.stamp, r.Center(), p.seats[seat].tierUp)
}

// ScorePose bumps a seat's score as a token lands on it.
func (p *Panels) ScorePose(seat game.Seat, r draw.Rect) draw.Pose {
	return p.Pressed(r, p.seats[seat].score, p.tuning.textDepth)
}

// TierPose squashes the badge of the tier that a seat has just reached.
func (p *Panels) TierPose(seat game.Seat, r draw.Rect) draw.Pose {
	return p.Pressed(r, p.seats[seat].tierUp, 1)
}

// CoinPose squashes the coin for the round that a seat has just won.
func (p *Panels) CoinPose(seat game.Seat, r draw.Rect) draw.Pose {
	return p.Pressed(r, p.seats[seat].coin, 1)
}
