package effects

import (
	"math"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// finaleClock follows a replay's pace, and is the one clock of a match that a win does not slow.
const finaleClock draw.Clock = draw.Clocks - 1

// Finale is the end of a match. Everything slows while the camera leans in on the
// last tile and the winner's colour floods the board, and then the board falls away.
//
// Fine, bright detail that moves would flash. So the flood covers the numbers before the
// camera has gone far, the tiles go dark before they fall, and the winner stands in front of them.
type Finale struct {
	*kit
	firsts      []game.Seat
	focus       draw.Vec
	won, drop   juice.Trigger
	confettiDue bool
}

// endMatch takes the place of React for a match's last round. The focus is where the last point was scored.
// In a draw, the sides that came first share the finale, and it has a round's fanfare and not a victory's.
func (e *Effects) endMatch(firsts []game.Seat, focus draw.Vec) {
	t, f := &e.tuning, &e.Finale
	if len(firsts) == 1 {
		e.winRound(firsts[0], audio.Victory)
	} else {
		e.shareWin(firsts)
	}
	if t.gravity == 0 { // otherwise it waits for the fall
		for _, side := range firsts {
			e.throwConfetti(side)
		}
	}
	e.Heat.win(firsts)

	f.firsts, f.focus, f.won, f.confettiDue = firsts, focus, e.Fire(finaleClock), t.gravity > 0
	f.drop = f.won.Delayed(t.slowTime)
	for c := matchClock; c < finaleClock; c++ {
		e.clocks[c].Slow(t.slowSpeed, t.slowTime)
	}
	e.charge(window, t.prices.finale)
}

func (e *Effects) shareWin(sides []game.Seat) {
	e.Board.win(game.Nobody)
	for _, side := range sides {
		e.Panels.win(side)
	}
	e.Banner.bump(game.Nobody)
	e.Sound(audio.Fanfare)
}

func (f *Finale) advance() {
	if f.confettiDue && f.drop.Age() >= 0 {
		f.confettiDue = false
		f.Volley(0, finaleClock, f.firsts...)
	}
}

// lean zooms in on the last tile until the board drops, and then lets go.
// What surrounds the board zooms less, as if it were further away.
func (f *Finale) lean(group draw.Group) draw.Pose {
	t := &f.tuning
	done := juice.Progress(f.won.Age(), t.slowTime)
	share := done * done * (3 - 2*done)
	if f.drop.Age() >= 0 {
		left := 1 - juice.Progress(f.drop.Age(), t.leanBack)
		share = left * left
	}
	if group != BoardGroup {
		share *= t.leanAround
	}
	if share*t.lean == 0 {
		return draw.Pose{}
	}
	return draw.Pose{Anchor: f.focus, Stretch: draw.Vec{X: 1, Y: 1}.Mul(share * t.lean)}
}

// IsFlooded reports a tile that the winner's colour has reached. It passes over the last tile.
func (f *Finale) IsFlooded(tile draw.Rect) bool {
	age, away := f.won.Age(), tile.Center().Sub(f.focus).Len()
	return f.tuning.gravity > 0 && age != juice.Never && !tile.Contains(f.focus) && age > f.tuning.fallWave.Arrival(away)
}

// FloodLight is how bright the flood is, from 0 to 1.
func (f *Finale) FloodLight() float32 { return f.tuning.glow }

// IsFalling reports that the board has gone dark. Draw each tile with FallPose.
func (f *Finale) IsFalling() bool {
	age := f.drop.Age()
	return f.tuning.gravity > 0 && age >= 0 && age != juice.Never
}

// FallPose drops a tile. Those nearest to the last point go first.
func (f *Finale) FallPose(tile draw.Rect) draw.Pose {
	t, away := &f.tuning, tile.Center().Sub(f.focus)
	falling := float32((f.drop.Age() - t.fallDelay - t.fallWave.Arrival(away.Len())).Seconds())
	if falling <= 0 {
		return f.Pressed(tile, f.drop, t.rippleDepth)
	}
	// The tile's place stands in for chance, so that it needs no state.
	scatter := float32(math.Sin(float64(tile.X*12.9 + tile.Y*78.2)))
	return draw.Pose{
		Anchor: tile.Center(), Turn: scatter * t.tumble * falling,
		Slide: draw.Vec{X: (away.X/2 + 60*scatter) * falling, Y: t.gravity * falling * (falling/2 - t.toss)},
	}
}

// WinnerPose brings in what stands behind the falling board.
func (f *Finale) WinnerPose(r draw.Rect) draw.Pose {
	t := &f.tuning
	return squashed(t.winnerArrives, r.At(0.5, 1), f.drop.Age(), t.squashDepth)
}
