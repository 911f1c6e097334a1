package effects

import (
	"cmp"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A Haul ranks what one tap of an Expedition is worth. Effects grow with it, as they do with a streak's tier. 0 is an ordinary tap.
type Haul int

var haulsBegin = [...]int{10, 30, 100, 300}

// HaulOf is the rank of so many points.
func HaulOf(points int) (haul Haul) {
	for int(haul) < len(haulsBegin) && points >= haulsBegin[haul] {
		haul++
	}
	return haul
}

// TapPoints is all that a tap takes, given the mark of its first tile.
func TapPoints(first game.Event) int {
	return cmp.Or(first.TapWorth, first.Chain.Length*first.Points())
}

// Expedition is what its boards add to a Rush: a score that counts up, hauls, perks that pay, and the goal.
// It only moves and sounds. The hud keeps every figure by itself, so no setting can hide one.
type Expedition struct {
	*kit
	board  *Board
	camera *camera

	count      count
	perks      [MostPerks]payment // by their place on the stage
	nextPerk   time.Duration      // how long the next perk of this tap waits
	haul, goal juice.Trigger
}

// A count is the score on its way up.
type count struct {
	from   int
	began  juice.Trigger
	length time.Duration
}

// A payment is a perk paying. A mote of its colour flies to it from the tile, and its bell rings.
type payment struct {
	at      juice.Trigger
	from    draw.Vec
	seat    game.Seat
	radius  float32 // of the mote, as far as the flash budget allowed
	bellDue bool
}

// mark answers one tile. The score is the team's, with all of the tile's tap in it.
func (x *Expedition) mark(event game.Event, score int) {
	x.charge(x.stage.Cells[event.Cell], x.tuning.prices.earning)
	if event.Chain.Place == 0 {
		x.tap(event, score)
	}
	for slot, perk := range x.stage.Perks {
		if perk.At != (draw.Vec{}) && event.Paid.Has(perk.Perk) {
			x.pay(slot, event)
		}
	}
	x.advance()
}

func (x *Expedition) tap(event game.Event, score int) {
	t, haul, seat := &x.tuning.expedition, HaulOf(event.TapWorth), event.Seat
	x.count = count{x.Counted(score - event.TapWorth), x.Fire(matchClock), t.countTime + t.countPerHaul*time.Duration(haul)}
	x.nextPerk = 0
	if haul == 0 {
		return
	}
	x.SoundFrom(seat, audio.Haul, game.Streak(haul-1))
	origin := x.stage.Cells[event.Cell].Center()
	x.spreadColors(seat, origin, haul)
	coins := Throw{Burst: t.coins, Origin: origin, Clock: ClockOf(seat)}
	coins.Pieces, coins.Spread = t.coinPieces.At(int(haul)), t.coinSpread.At(int(haul))
	x.emitIn(goldDust[:], coins)

	if haul < t.largeHaul || x.haul.Age() < t.haulRest { // where every tap is a large one, the rest would never stop
		return
	}
	x.haul = x.Fire(matchClock)
	x.Hitstop(&x.board.cells[event.Cell].squash, seat, x.tuning.winHitstop)
	x.camera.flashWindow(seat)
	x.throwFireworks(seat, int(haul-t.largeHaul)+1)
}

// spreadColors sends a ring of colour over the board for each rank of a haul, each slower than the one before.
// Colour is free, so this shows however much of the flash budget is gone.
func (x *Expedition) spreadColors(seat game.Seat, origin draw.Vec, haul Haul) {
	wave := x.tuning.expedition.wave
	wave.Reach = x.tuning.expedition.reach.At(int(haul))
	for ring := range game.Seat(haul) {
		x.board.StartWave((seat+ring)%game.MaxSeats, origin, wave)
		wave.Speed *= 0.66
	}
}

// throwFireworks sends so many pairs up beside the board, where no number is.
func (x *Expedition) throwFireworks(seat game.Seat, pairs int) {
	for i := range 2 * pairs {
		origin := window.At(0.1+0.8*float32(i%2), 0.82-0.3*float32(i/2))
		x.Emit(Throw{Burst: x.tuning.expedition.fireworks, Origin: origin, Clock: matchClock}, (seat+game.Seat(i))%game.MaxSeats)
	}
}

func (x *Expedition) pay(slot int, event game.Event) {
	t, p := &x.tuning.expedition, &x.perks[slot]
	if p.at.Age() < t.perkRest {
		return
	}
	x.nextPerk += t.perkGap
	*p = payment{at: x.Fire(matchClock).Delayed(x.nextPerk), from: x.stage.Cells[event.Cell].Center(), seat: event.Seat, bellDue: true}
	p.radius = x.affordFlight(p.from, x.stage.Perks[slot].At, t.moteRadius)
}

func (x *Expedition) advance() {
	for slot := range x.perks {
		if p := &x.perks[slot]; p.bellDue && p.at.Age() >= 0 {
			p.bellDue = false
			x.SoundFrom(p.seat, audio.Perk, game.Streak(slot))
		}
	}
}

// passGoal is a round's win in all but that play goes on, so its confetti stays off the board.
func (e *Effects) passGoal(focus draw.Vec) {
	x := &e.Expedition
	x.goal = e.Fire(matchClock)
	e.Moments.raiseStakes(audio.Goal)
	x.spreadColors(0, focus, Haul(len(haulsBegin)))
	e.camera.flashWindow(0)
	side := draw.Rect{W: e.stage.Board.X, H: draw.Height}
	e.Confetti(0, side, side.Move(draw.Width-side.W, 0))
}

// fallShort takes the place of a match's finale. The fires go out, and nothing cheers.
func (e *Effects) fallShort() {
	e.Heat.win(nil)
	e.Expedition.goal = e.Fire(matchClock)
	e.Sound(audio.Short)
}

// Counted is how far the score has counted up toward what it is.
func (x *Expedition) Counted(score int) int {
	c, step := &x.count, x.tuning.expedition.countStep
	if x.tuning.expedition.countTime == 0 || c.began.Age() >= c.length {
		return score
	}
	left := 1 - juice.Progress(c.began.Age().Truncate(step)+step, c.length)
	return score - int(float32(score-c.from)*left*left)
}

// HaulPose is the blow that a large haul deals to what guards the goal.
func (x *Expedition) HaulPose(r draw.Rect) draw.Pose { return x.Pressed(r, x.haul, 1) }

// VerdictPose stamps on whether the goal was reached.
func (x *Expedition) VerdictPose(r draw.Rect) draw.Pose {
	return x.Squashed(x.tuning.stamp, r.Center(), x.goal)
}

// PerkPose squashes a perk's icon as it pays.
func (x *Expedition) PerkPose(slot int, icon draw.Rect) draw.Pose {
	return x.Pressed(icon, x.perks[slot].at, 1)
}

// A Mote is on its way from a tile to the perk that paid for it.
type Mote struct {
	Perk         game.Perk
	Center       draw.Vec
	Radius, Turn float32
}

// Motes ranges over those that are in the air.
func (x *Expedition) Motes(yield func(Mote) bool) {
	for slot := range x.perks {
		p, perk := &x.perks[slot], x.stage.Perks[slot]
		done := juice.Progress(p.at.Age(), x.tuning.tokenFlight)
		if done == 1 || p.radius == 0 || x.tuning.expedition.moteRadius == 0 {
			continue
		}
		center, size := x.tuning.tossed(p.from, perk.At, done)
		if !yield(Mote{perk.Perk, center, p.radius * size, 3 * done}) {
			return
		}
	}
}
