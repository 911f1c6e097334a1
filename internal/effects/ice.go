package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// ice is what has happened to the ice around one seat.
type ice struct {
	lands, knock juice.Trigger
	knocks       int
}

const iceFlight = 280 * ms

var snow = [...]draw.Color{draw.Hex(0xFFFFFF), draw.Hex(0x8FD8FF), draw.Hex(0xCFF1FF)}

var iceBeats = []beat{{0, (*Powers).throwIce}, {iceFlight, (*Powers).landIce}}

func (p *Powers) aimIce(u *use) {
	for victim := range u.victims {
		p.ice[victim] = ice{lands: u.at.Delayed(iceFlight)}
	}
}

func (p *Powers) throwIce(u *use) {
	p.SoundFrom(u.Seat, audio.Ice, 0)
	from := p.stage.Cells[u.Cell].Center()
	p.emitIn(snow[:], Throw{Burst: p.tuning.powers.shards, Origin: from, Clock: ClockOf(u.Seat)})
	u.size = 1
	for victim := range u.victims {
		if !p.affordStream(from, p.stage.Faces[victim], p.tuning.powers.flakeRadius) {
			u.size = 0
		}
	}
}

// affordStream pays for a stream of pieces of a radius, between two places.
func (p *Powers) affordStream(from, to draw.Vec, radius float32) bool {
	way := to.Sub(from)
	area := draw.Centered(from.Add(way.Mul(0.5)), max(way.X, -way.X), max(way.Y, -way.Y)).Grow(100)
	return radius > 0 && p.afford(area, p.tuning.prices.flight*2*radius*way.Len()/(area.W*area.H))
}

func (p *Powers) landIce(u *use) {
	for victim := range u.victims {
		p.hit(victim, audio.Frozen)
		p.emitIn(snow[:], Throw{Burst: p.tuning.powers.shards, Origin: p.stage.Faces[victim], Clock: matchClock})
	}
}

// Chip answers a press by a player who is frozen, at the place of their cursor.
func (p *Powers) Chip(seat game.Seat, cursor draw.Rect) {
	own := &p.ice[seat]
	own.knocks++
	if p.spendWhole(p.aroundScore(seat), 2*p.tuning.prices.words, 1) {
		own.knock = p.Fire(matchClock)
	}
	p.SoundFrom(seat, audio.Chip, 0)
	p.emitIn(snow[:], Throw{Burst: p.tuning.powers.chips, Origin: cursor.Center(), Clock: matchClock})
}

// thaw shatters a seat's ice, at its face and at its cursor, if it has one on the board.
func (p *Powers) thaw(seat game.Seat, cursor game.Cell) {
	shards := Throw{Burst: p.tuning.powers.shards, Origin: p.stage.Faces[seat], Clock: matchClock}
	p.ice[seat], p.gasp[seat] = ice{}, p.Fire(matchClock)
	p.SoundFrom(seat, audio.Thaw, 0)
	p.emitIn(snow[:], shards)
	if cursor != game.NoCell {
		shards.Origin = p.stage.Cells[cursor].Center()
		p.emitIn(snow[:], shards)
		p.board.StartWave(seat, shards.Origin, p.tuning.wave)
	}
}

// Knocks counts a frozen player's presses.
func (p *Powers) Knocks(seat game.Seat) int { return p.ice[seat].knocks }

// Struggle is how far sideways a frozen player's latest press has jerked the ice.
func (p *Powers) Struggle(seat game.Seat) float32 {
	slide, _ := p.tuning.jolt.At(p.ice[seat].knock.Age())
	return slide
}

// Frost is how far the ice has grown over a frozen seat's panel, from 0 while it is still in the air, to 1.
func (p *Powers) Frost(seat game.Seat) float32 {
	t, age := &p.tuning.powers, p.ice[seat].lands.Age()
	if age < 0 && t.flakeRadius > 0 {
		return 0
	}
	left := 1 - juice.Progress(age, t.frostTime)
	return 1 - 0.8*left*left
}

// A Flake is one of a stream of snowflakes, from the ice's tile to a victim's face.
type Flake struct {
	Center       draw.Vec
	Radius, Turn float32
}

// Flakes ranges over them, from the tail. A large one flies ahead, and those that it
// drops stay a while, so that even a glance after the hit shows where the ice came from.
func (p *Powers) Flakes(yield func(Flake) bool) {
	const pitch = 46 // pixels between those that it drops
	t := &p.tuning.powers
	for i := range p.uses {
		u := &p.uses[i]
		if u.Power != game.Ice || u.size == 0 || u.at.Age() >= iceFlight+t.trailTime {
			continue
		}
		for victim := range u.victims {
			from, to := p.stage.Cells[u.Cell].Center(), p.stage.Faces[victim]
			for along := float32(0); along < 1; along += pitch / to.Sub(from).Len() {
				done := juice.Progress(u.at.Age()-time.Duration(along*float32(iceFlight)), t.trailTime)
				radius := t.flakeRadius * (0.32 + 0.2*along) * (1 - done*done*done)
				if done < 1 && !yield(Flake{p.arc(from, to, along).Add(draw.Vec{Y: 18 * done * done}), radius, 9*along + done}) {
					return
				}
			}
			if done := juice.Progress(u.at.Age(), iceFlight); done < 1 && !yield(Flake{p.arc(from, to, done), t.flakeRadius, 4 * done}) {
				return
			}
		}
	}
}

// arc is a point on a curve that bends toward the board's middle, so it keeps clear of the clock and the call.
func (p *Powers) arc(from, to draw.Vec, along float32) draw.Vec {
	halfway := from.Add(to).Mul(0.5)
	bend := p.stage.Board.At(0.5, 0.58).Sub(halfway).Mul(0.55)
	return from.Add(to.Sub(from).Mul(along)).Add(bend.Mul(4 * along * (1 - along)))
}
