package effects

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/juice"
)

const (
	// A cursor that is left alone pulses about once a second, which is far from the rate of a flash.
	cursorIdle, cursorBeat = 2 * time.Second, 900 * ms
	// A cursor that has been scrubbing is whole again after this rest.
	cursorRest = 300 * ms
)

// scrubbing finds the cursors that go back and forth over the same tiles, whose thick rings would flash there.
// They cannot pay the flash budget, as it is spent just when a cursor is hardest to find. All of it is in real time.
type scrubbing struct {
	landings [game.MostCells][2]juice.Trigger // the latest two, of any cursor
	scrubbed [game.MaxSeats]juice.Trigger
}

func (b *Board) moveCursor(seat game.Seat, to game.Cell) {
	if to == game.NoCell {
		return
	}
	now, landings := b.Fire(MenuClock), &b.scrubbing.landings[to]
	if landings[0].Age() < time.Second || b.IsScrubbing(seat) {
		b.scrubbing.scrubbed[seat] = now
	}
	landings[0], landings[1] = landings[1], now
	b.carryLamp(seat, to)
}

// IsScrubbing reports a cursor that must be drawn thin for now.
func (b *Board) IsScrubbing(seat game.Seat) bool {
	return b.scrubbing.scrubbed[seat].Age() < cursorRest
}

// CursorSwell is the size of a cursor that has been idle for so long, from 0, its usual one, to 1.
// Where it may not pulse, it is always at its largest.
func (k *kit) CursorSwell(idle time.Duration) float32 {
	beats := float64(max(idle-cursorIdle, 0)) / float64(cursorBeat)
	return 1 - k.tuning.liveliness*float32(1+math.Cos(2*math.Pi*beats))/2
}
