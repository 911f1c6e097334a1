package screens

import (
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// Exit is a button that goes to the title. It asks twice, as there is no way back into what it leaves.
type Exit struct{ asked bool }

// Button declares it in a menu.
func (e *Exit) Button(m *Menu, r draw.Rect, label words.Text) {
	e.asked = e.asked && m.Focus.Name == "leave"
	if e.asked {
		label = words.PressAgainToLeave
	}
	if m.UI.Button("leave", r, label.String()) {
		if e.asked {
			m.Next = Go(Title)
		}
		e.asked = true
	}
}
