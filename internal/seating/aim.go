package seating

import "numberhunt/game"

// AimAlike reports whether everyone points at tiles, or nobody does. Bots and one-button players have cursors.
func (ps Players) AimAlike(config game.Config) bool {
	pointers := 0
	for seat := range game.Seat(config.Seats) {
		if ps[seat].Device.Points() && !config.Handicap(seat).OneButton {
			pointers++
		}
	}
	return pointers == 0 || pointers == config.Seats
}
