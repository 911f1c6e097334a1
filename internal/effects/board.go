package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Board is the effects on the tiles.
type Board struct {
	*kit
	tiles    [game.MostCells]tile
	last     game.Cell // the latest that was claimed
	lastSeat game.Seat
}

// A tile is what has happened to one cell of the board, or to one square of a sheet.
type tile struct {
	squash, glow, jolt, ripple juice.Trigger
	claimedBy                  [game.MaxSeats]bool
}

// claim squashes and lights a tile, and throws its debris.
func (b *Board) claim(event game.Event) {
	now, t := b.fire(clockOf(event.Seat)), &b.tiles[event.Cell]
	t.squash, t.glow, t.claimedBy[event.Seat] = now, now, true
	b.last, b.lastSeat = event.Cell, event.Seat

	burst := b.burstFrom(b.stage.Cell(event.Cell).Center(), clockOf(event.Seat), event.Streak.Tier())
	burst.Spread *= 1 + b.stage.Oversize/2
	b.emit(burst, event.Seat)
	if beginsTier(event.Streak) {
		b.hitstop(&t.squash, event.Seat, b.tuning.tierHitstop)
	}
}

func (b *Board) miss(seat game.Seat, cell game.Cell) { b.tiles[cell].jolt = b.fire(clockOf(seat)) }

// find holds the number that a hunter has found.
func (b *Board) find(seat game.Seat, cell game.Cell) {
	b.tiles[cell].squash = b.fire(clockOf(seat))
	b.hitstop(&b.tiles[cell].squash, seat, b.tuning.tierHitstop)
}

// win holds the last press, and sends a ripple from it across the winner's tiles.
func (b *Board) win(winner game.Seat) {
	b.hitstop(&b.tiles[b.last].squash, b.lastSeat, b.tuning.winHitstop)
	if winner == game.Nobody {
		return
	}
	for cell := range game.Cell(game.MostCells) {
		if t := &b.tiles[cell]; t.claimedBy[winner] && t.glow.Age() > time.Second { // one that has just lit would flash
			t.ripple = b.rippleAt(winner, b.stage.Cell(b.last), b.stage.Cell(cell))
		}
	}
}

// Reveal points out the number that was never found.
func (b *Board) Reveal(cell game.Cell) {
	b.tiles[cell].squash = b.fire(matchClock)
	b.sound(audio.Reveal)
}

// Pose is a cell's squash and jolt.
func (b *Board) Pose(cell game.Cell) draw.Pose {
	t := &b.tiles[cell]
	pose := b.tilePose(b.stage.Cell(cell), t)
	pose.Stretch = pose.Stretch.Mul(1 / (1 + b.stage.Oversize))
	pose.Slide.X, _ = b.tuning.jolt.At(t.jolt.Age())
	return pose
}

// Glow is how lit a claimed cell still is, from 1 to 0.
func (b *Board) Glow(cell game.Cell) float32 { return b.tileGlow(&b.tiles[cell]) }

// rippleAt is when a win's ripple, spreading from the last press, reaches a place.
func (k *kit) rippleAt(winner game.Seat, last, place draw.Rect) juice.Trigger {
	return k.fire(clockOf(winner)).Delayed(k.tuning.ripple.Arrival(place.Center().Sub(last.Center()).Len()))
}

func (k *kit) tilePose(r draw.Rect, t *tile) draw.Pose {
	if pose := k.pressed(r, t.squash, 1); pose != (draw.Pose{}) {
		return pose
	}
	return k.pressed(r, t.ripple, k.tuning.rippleDepth)
}

func (k *kit) tileGlow(t *tile) float32 {
	done := min(juice.Progress(t.glow.Age(), k.tuning.glowFade), juice.Progress(t.ripple.Age(), k.tuning.glowFade))
	return k.tuning.glow * (1 - done*done*done)
}
