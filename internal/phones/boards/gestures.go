package boards

import (
	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
)

// Gesture is what a phone's message means now, for the caller to time and Act on.
// It is not ok if the message was meant for a board or a pick that has gone, or makes no sense.
func (f *Follower) Gesture(seat game.Seat, m view.Message) (_ play.Gesture, ok bool) {
	g := play.Gesture{Points: true, Press: true, Aim: play.Aim{Cell: game.NoCell, Square: game.NoCell, Choice: game.NoCell}}
	if p, picking := f.pickFor(seat); picking {
		for choice := range p.numbers {
			if m.Kind == view.Press && seat == p.chooser && m.Control == p.control(choice) {
				g.Aim.Choice = game.Cell(choice)
			}
		}
		return g, g.Aim.Choice != game.NoCell
	}
	switch role := f.rules.Role(seat); {
	case f.match.Stage() != play.Playing || m.Cell < 0:
	case role == game.Marks:
		g.Aim.Square = m.Cell
		return g, m.Kind == view.Mark && m.Cell < game.Squares
	case (role == game.Hunts || f.isLittle()) && m.Cell < f.rules.Config().Grid().Cells():
		// A tap that saw no number is never judged, even if someone's lamp has reached the tile since.
		isBlind := m.Kind == view.Aim || m.Number == 0
		g.Aim.Cell, g.Press = m.Cell, !isBlind || m.Kind == view.Tap && f.match.IsOneButton(seat)
		return g, (m.Kind == view.Aim || m.Kind == view.Tap) && (isBlind || m.Number == f.rules.Number(m.Cell))
	}
	return g, false
}
