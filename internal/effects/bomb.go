package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

var bombBeats = []beat{{0, (*Powers).explode}}

// lightFuse makes a bomb that another has set off wait, so that each is seen and heard by itself.
func (p *Powers) lightFuse(u *use, taken *claim) {
	t := &p.tuning
	if taken.blasted {
		taken.note = taken.note.Delayed(t.powers.fuse)
		if t.chainsInTurn {
			taken.pop = taken.note
		}
	}
	tap := &p.taps[u.Seat]
	u.at, u.nth, u.points = taken.note, tap.bombs, tap.points
	tap.bombs++
	p.board.cells[tap.cell].claim.bonus = 0 // the bomb shows the tap's points
}

func (p *Powers) explode(u *use) {
	t, r, clock := &p.tuning, p.stage.Cells[u.Cell], ClockOf(u.Seat)
	p.SoundFrom(u.Seat, audio.Bomb, game.Streak(u.nth))
	p.clocks[clock].Hold(t.winHitstop)
	if p.afford(r.Grow(r.W), t.prices.blast) {
		u.size = t.powers.blastReach
		p.camera.jolt(clock)
	}
	p.camera.flashWindow(u.Seat)
	p.board.StartWave(u.Seat, r.Center(), t.powers.shockwave)
	rubble := Throw{Burst: t.powers.rubble, Origin: r.Center(), Clock: clock}
	rubble.Spread *= 1 + p.stage.Oversize/2
	p.Emit(rubble, u.Seat)
}

// A Blast is a bomb that has gone off.
type Blast struct {
	Seat         game.Seat
	Cell         game.Cell
	Tiles        game.CellSet // that it took
	Flung, Left  float32      // how far their tops have flown, as a multiple of their distance from it, and the share of their size that is left
	Radius, Turn float32      // of its fireball, in tile widths and in radians
	Ring, Stroke float32      // the radius of its shock, in tile widths, and that ring's width in pixels
	// Points is all that the tap has taken so far. It is 0 once the tap's next bomb has gone off.
	Points int
	at     juice.Trigger
}

// Blasts ranges over those that still show anything.
func (p *Powers) Blasts(yield func(Blast) bool) {
	t := &p.tuning.powers
	for i := range p.uses {
		u := &p.uses[i]
		if u.Power != game.Bomb || !p.hasGoneOff(u) || u.at.Age() >= t.pointsTime {
			continue
		}
		b := Blast{Seat: u.Seat, Cell: u.Cell, Tiles: u.Cells, Points: u.points, at: u.at}
		if done := juice.Progress(u.at.Age(), t.blastTime); done < 1 && t.blastReach > 0 {
			// It is most of its size in the frame that hitstop holds, and then it swells, and collapses.
			b.Radius, b.Turn = u.size*min(0.72+1.6*done, 1)*(1-done*done*done), 0.5*done
			b.Ring, b.Stroke = u.size*(1.9-1.2*(1-done)*(1-done)), 9*(1-done)
		}
		if done := juice.Progress(u.at.Age(), t.throwTime); done < 1 && u.size > 0 && t.throw > 0 {
			b.Flung, b.Left = 1.12+t.throw*(1-(1-done)*(1-done)*(1-done)), 0.86*(1-done*done)
		}
		if p.isOutdone(u) {
			b.Points = 0
		}
		if !yield(b) {
			return
		}
	}
}

// hasGoneOff is true at once where a chain's tiles all change at once, though its sounds still come in turn.
func (p *Powers) hasGoneOff(u *use) bool { return u.beat > 0 || !p.tuning.chainsInTurn }

// isOutdone reports a bomb whose points would stand beside those of a later one.
func (p *Powers) isOutdone(u *use) bool {
	for i := range p.uses {
		later := &p.uses[i]
		isLater := later.At > u.At || later.At == u.At && later.nth > u.nth
		if later.Power == game.Bomb && later.Seat == u.Seat && isLater && p.hasGoneOff(later) {
			return true
		}
	}
	return false
}

// PointsPose pops a blast's points up.
func (p *Powers) PointsPose(b Blast, anchor draw.Vec) draw.Pose {
	return p.Squashed(p.tuning.bonus, anchor, b.at)
}
