package play

import "numberhunt/game"

// PowerUse is a power that went off.
type PowerUse struct {
	At      game.Millis
	Seat    game.Seat
	Power   game.Power
	Targets game.SeatSet
	// Effect is the tiles that a bomb took, the points that a magnet drew, or the seconds
	// for which ice froze a side. It is 0 for a power that came to nothing.
	Effect int
}

func useOf(event game.Event) PowerUse {
	use := PowerUse{event.At, event.Seat, event.Power, event.Targets, event.Cells.Len() + event.Drawn}
	if event.Power == game.Ice && !event.Targets.IsEmpty() {
		use.Effect = int(game.FreezeTime / 1000)
	}
	return use
}
