package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Powers is the moments of the powers, which each have a file: bomb.go, ice.go and magnet.go.
// They only move and sound. The hud says who did what to whom by itself, so no setting can hide that.
type Powers struct {
	*kit
	board  *Board
	panels *Panels
	camera *camera

	uses [16]use // the latest
	next int
	ice  [game.MaxSeats]ice
	gasp [game.MaxSeats]juice.Trigger // when each seat was last hit
	taps [game.MaxSeats]tap

	laid   [game.MostCells]juice.Trigger
	called juice.Trigger
}

// A tap is a seat's latest good one.
type tap struct {
	cell                game.Cell
	bombs               int // that it has set off
	points, pointsSoFar int
}

// A use is one power going off. The rules settle a whole tap at once, and each of its powers then waits for the chain to reach it.
type use struct {
	game.Event
	at     juice.Trigger
	beat   int     // how many of its beats have been played
	size   float32 // of what it shows, as far as the flash budget allowed
	nth    int     // a bomb's place among those of its tap, from 0
	points int     // a bomb's: all that its tap has taken by then
}

// A beat is one step of a power's moment. It plays once, that long after the power went off.
type beat struct {
	after time.Duration
	play  func(*Powers, *use)
}

func beatsOf(u *use) []beat {
	switch {
	case u.Power == game.Bomb:
		return bombBeats
	case u.Targets.IsEmpty():
		return fizzleBeats
	case u.Power == game.Ice:
		return iceBeats
	default:
		return magnetBeats
	}
}

func (e *Effects) clearPowers() {
	e.Powers = Powers{kit: &e.kit, board: &e.Board, panels: &e.Panels, camera: &e.camera}
}

// use begins the moment of a power, whose tile has just been claimed.
func (p *Powers) use(event game.Event) {
	u, taken := &p.uses[p.next], &p.board.cells[event.Cell].claim
	p.next = (p.next + 1) % len(p.uses)
	taken.power = event.Power
	p.beatPulse()
	*u = use{Event: event, at: taken.note}
	switch event.Power {
	case game.Bomb:
		p.lightFuse(u, taken)
	case game.Ice:
		p.aimIce(u)
	default:
	}
	p.advance()
}

// noteMark follows what a tap takes. A blasted tile is worth points to its bomb, which is the latest power to have gone off.
func (p *Powers) noteMark(mark game.Event) {
	if mark.Chain.Place == 0 {
		p.taps[mark.Seat] = tap{cell: mark.Cell, points: TapPoints(mark)}
	}
	p.taps[mark.Seat].pointsSoFar += mark.Points()
	if mark.Chain.Place == p.tuning.shortestBonus-1 {
		p.beatPulse()
	}
	if mark.Blasted {
		p.uses[(p.next+len(p.uses)-1)%len(p.uses)].points = p.taps[mark.Seat].pointsSoFar
	}
}

func (p *Powers) advance() {
	for i := range p.uses {
		u := &p.uses[i]
		if u.Power == game.NoPower {
			continue
		}
		for beats := beatsOf(u); u.beat < len(beats) && u.at.Age() >= beats[u.beat].after; u.beat++ {
			beats[u.beat].play(p, u)
		}
	}
}

// afford treats a power's moment as a landmark, except in a flurry.
func (p *Powers) afford(area draw.Rect, flashes float32) bool {
	if p.isFlurry() {
		return p.spendWhole(area, flashes, 1)
	}
	return p.SpendOnLandmark(area, flashes)
}

// fizzleBeats are for a power that finds nobody to hit. It goes up in a small puff.
var fizzleBeats = []beat{{0, func(p *Powers, u *use) {
	p.SoundFrom(u.Seat, audio.Lost, 0)
	p.emitIn(snow[:], Throw{Burst: p.tuning.powers.chips, Origin: p.stage.Cells[u.Cell].Center(), Clock: ClockOf(u.Seat)})
}}}

// victims ranges over the seats that a power hit.
func (u *use) victims(yield func(game.Seat) bool) {
	for seat := range game.Seat(game.MaxSeats) {
		if u.Targets.Has(seat) && !yield(seat) {
			return
		}
	}
}

// hit knocks a victim's panel and makes their face jump.
func (p *Powers) hit(victim game.Seat, cue audio.Cue) {
	p.SoundFrom(victim, cue, 0)
	if p.gasp[victim].Age() < p.tuning.powers.calm || p.isFlurry() {
		return
	}
	p.gasp[victim] = p.Fire(matchClock)
	if p.spendWhole(p.aroundScore(victim), p.tuning.prices.shake*p.camera.shake(largeShake).Slide/2, p.tuning.prices.vital) {
		p.camera.panels[victim] = knock{p.gasp[victim], largeShake, 1}
	}
}

// FacePose is the jump of a face that a power has hit, or that has just thawed, and its struggle against the ice.
func (p *Powers) FacePose(seat game.Seat, face draw.Rect) draw.Pose {
	pose := p.Pressed(face, p.gasp[seat], 1)
	pose.Slide.X = p.Struggle(seat)
	return pose
}

// lay puts new powers on their tiles, which go dark at once.
func (p *Powers) lay(cells game.CellSet) {
	t := &p.tuning
	for at := range game.Cell(game.MostCells) {
		if r := p.stage.Cells[at]; cells.Has(at) {
			p.charge(r, t.prices.tile)
			if p.spendWhole(r.Grow(r.W/2), t.prices.ring, t.prices.vital) {
				p.laid[at] = p.Fire(matchClock)
			}
			p.emitIn(goldDust[:], Throw{Burst: t.powers.chips, Origin: r.Center(), Clock: matchClock})
		}
	}
	p.Sound(audio.PowerUp)
}

// nod answers a new call, unless calls are coming so fast that the badges would never rest.
func (p *Powers) nod() {
	if p.called.Age() >= p.tuning.powers.calm {
		p.called = p.Fire(matchClock)
	}
}

var goldDust = [...]draw.Color{draw.Hex(0xFFD84D), cream}

// Arrival is how far the ring that greets a new power has spread, from 0 to 1.
func (p *Powers) Arrival(at game.Cell) float32 {
	return juice.Progress(p.laid[at].Age(), p.tuning.powers.arrivalTime)
}

// BadgePose pops a new power's badge up. Every badge also nods at each new call, whether or not the call fits it.
func (p *Powers) BadgePose(at game.Cell, center draw.Vec) draw.Pose {
	t := &p.tuning
	pose := p.Squashed(t.powers.arrive, center, p.laid[at])
	if turn, _ := t.powers.nod.At(p.called.Age()); turn != 0 {
		pose.Anchor, pose.Turn = center, turn
	}
	return pose
}

// SignPose slams down the words about a power, at an age in match time.
func (p *Powers) SignPose(anchor draw.Vec, age game.Millis) draw.Pose {
	return squashed(p.tuning.powers.sign, anchor, time.Duration(age)*ms, p.tuning.squashDepth)
}
