package match

import "numberhunt/input"

// HasOneButton implements screens.Board.
func (l *Live) HasOneButton(device input.Device) bool {
	return l.match.HasOneButton(device)
}

// HoldPauses implements screens.Board. A hold that has marked a sheet never does, even once the turn is over.
func (l *Live) HoldPauses(device input.Device) bool {
	return l.HasOneButton(device) && !l.marked[l.match.Players.SeatOf(device)]
}

func (l *Live) noteMarking() {
	for seat := range l.match.Rules.Seats() {
		l.marked[seat] = l.marked[seat] || l.match.IsMarking(seat)
	}
}
