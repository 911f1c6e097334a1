package screens

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// MayPickFor keeps a pick to the person whose turn it is. A device with no seat may help, and anyone may stand in for a lost pad or phone.
func (k Kit) MayPickFor(players seating.Players, picker game.Seat, device input.Device) bool {
	seat := players.SeatOf(device)
	return !players[picker].IsBot && (seat == picker || seat == game.Nobody || !k.Devices.Present(players[picker].Device))
}

// RunAlongCards is for a menu that is one row of cards. Any direction goes along it, and the faces watch the focus.
func (m *Menu) RunAlongCards(action input.Action, faces *Stir) (answered bool) {
	switch action.Verb {
	case input.Up:
		action.Verb = input.Left
	case input.Down:
		action.Verb = input.Right
	default:
	}
	was := m.Focus.Name
	answered = m.UI.Run(&m.Focus, action, m.Layout)
	if m.Focus.Name != was && action.Verb != input.Press {
		m.Hurry.Follow(m.Focus.Name, action.At)
		faces.Touch(m.Now(), m.Focus.Rect().Center())
		if !answered { // the pointer moved it
			m.Feedback.Tick()
		}
	}
	return answered
}
