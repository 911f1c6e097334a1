package effects

import (
	"math"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Board is the effects on the tiles. A claim starts in chain.go, and what flies
// out of it is in flourishes.go. The colours that it spreads are in wash.go.
type Board struct {
	*kit
	cells [game.MostCells]cell
	last  game.Cell // the latest that was tapped
	washes
	scrubbing scrubbing
	lamps     [game.MaxSeats]lamp
}

// A cell is all that has happened to one place on the board.
type cell struct {
	tile
	claim     claim
	claimedBy [game.MaxSeats]bool

	wobble      juice.Trigger
	jolt, nudge juice.Trigger
	push        draw.Vec // the furthest that the nudge moves it

	returned  juice.Trigger // when a refill last brought it back
	hop       float32       // the share of its comeback that the flash budget allowed
	wasBright bool          // it came back from a claim that changed its brightness
}

func (b *Board) miss(seat game.Seat, at game.Cell) { b.cells[at].jolt = b.Fire(ClockOf(seat)) }

// longestFindHold leaves time for the debris of a find to fade before the next pick.
const longestFindHold = 130 * ms

// find bursts at the number that a hunter has found, which is where both players are looking.
// All of it is over before the next hunt can begin.
func (b *Board) find(seat game.Seat, at game.Cell) {
	c, r := &b.cells[at], b.stage.Cells[at]
	c.claim = claim{seat: seat, pop: b.Fire(ClockOf(seat)), ring: b.affordRing(r, game.TopTier)}
	c.squash = c.claim.pop
	b.Hitstop(&c.squash, seat, min(b.tuning.tierHitstop, longestFindHold))
	b.emitWhole(Throw{Burst: b.tuning.find, Origin: r.Center(), Clock: ClockOf(seat)}, seat)
	b.StartWave(seat, r.Center(), b.tuning.findWave)
}

// refill brings claimed tiles back. Their new numbers show at once.
func (b *Board) refill(back game.CellSet) {
	t := &b.tuning
	hop := b.Spend(b.stage.Board, t.prices.comeback*t.squashDepth*float32(back.Len())/game.MostCells)
	for at := range game.Cell(game.MostCells) {
		if back.Has(at) {
			b.Return(at, hop)
		}
	}
	b.Sound(audio.Refill)
}

// Return brings one claimed tile back, with a share of its hop.
func (b *Board) Return(at game.Cell, hop float32) {
	c := &b.cells[at]
	c.returned, c.hop, c.wasBright = b.Fire(matchClock), hop, !b.IsPale(at)
	c.claimedBy = [game.MaxSeats]bool{}
}

// win holds the press that ended the round, if one did, and sends a ripple across the winner's tiles.
func (b *Board) win(winner game.Seat) {
	if last := &b.cells[b.last]; last.claim.pop.Age() == 0 {
		last.held = 0
		b.Hitstop(&last.squash, last.claim.seat, b.tuning.winHitstop)
	}
	if winner == game.Nobody {
		return
	}
	b.charge(b.stage.Board, b.tuning.prices.ripple)
	for at := range game.Cell(game.MostCells) {
		if c := &b.cells[at]; c.claimedBy[winner] {
			c.ripple = b.rippleAt(winner, b.stage.Cells[b.last], b.stage.Cells[at])
		}
	}
}

// nudgeAround pushes the four tiles beside a tap outward. Moving every tile would flash along all their edges.
func (b *Board) nudgeAround(tapped draw.Rect, seat game.Seat, tier game.Tier) {
	const beside = 1.3 // tile widths; a diagonal neighbour is further
	push := b.tuning.nudge.At(int(tier))
	push *= b.Spend(tapped.Grow(tapped.W), b.tuning.prices.nudge*push)
	for at := range game.Cell(game.MostCells) {
		way := b.stage.Cells[at].Center().Sub(tapped.Center())
		if gap := way.Len(); push > 0 && gap > 0 && gap < beside*tapped.W {
			b.cells[at].nudge, b.cells[at].push = b.Fire(ClockOf(seat)), way.Mul(push/gap)
		}
	}
}

// reveal points out the number that was never found.
func (b *Board) reveal(at game.Cell) {
	b.cells[at].squash = b.Fire(matchClock)
	b.Sound(audio.Reveal)
}

// Pose is a cell's squash, jolt and nudge.
func (b *Board) Pose(at game.Cell) draw.Pose {
	t, c, r := &b.tuning, &b.cells[at], b.stage.Cells[at]
	pose := b.tilePose(r, &c.tile)
	if pose == (draw.Pose{}) {
		pose = squashed(t.comeback, r.At(0.5, 1), c.returned.Age(), c.hop*t.squashDepth)
	}
	pose.Stretch = pose.Stretch.Mul(1 / (1 + b.stage.Oversize))
	b.addWobble(at, &pose)
	pose.Slide.X, _ = t.jolt.At(c.jolt.Age())
	if done := juice.Progress(c.nudge.Age(), t.nudgeTime); done < 1 && t.nudge.Base > 0 {
		pose.Slide = pose.Slide.Add(c.push.Mul(OutAndBack(done)))
	}
	return pose
}

// OutAndBack goes quickly from 0 to 1, and slowly back.
func OutAndBack(done float32) float32 { return float32(math.Sin(math.Pi * math.Sqrt(float64(done)))) }
