package screens

import (
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// PauseMenu is the base of a match's pause, and of a party's between its games.
type PauseMenu struct {
	Menu
	askedToLeave bool
}

// DrawCard dims what has been drawn, and heads a card over it at a height. It returns the line under the heading.
func (p *PauseMenu) DrawCard(card draw.Rect, headingY float32) (about draw.Rect) {
	c := p.UI
	c.Script.Clear()
	c.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, c.Ink.Fade(0.72))
	c.Card(card.Grow(3), 31, c.Track)
	c.Box(card, 28, c.Ink)
	c.Label(ui.Strip(card, headingY, 56), words.Paused.String(), 52, c.Tile, draw.AlignCenter)
	return ui.Strip(card, headingY+54, 24)
}

// LeaveButton goes to the title. It asks twice, as there is no way back into what it leaves.
func (p *PauseMenu) LeaveButton(r draw.Rect, label words.Text) {
	p.askedToLeave = p.askedToLeave && p.Focus.Name == "leave"
	if p.askedToLeave {
		label = words.PressAgainToLeave
	}
	if p.UI.Button("leave", r, label.String()) {
		if p.askedToLeave {
			p.Next = Go(Title)
		}
		p.askedToLeave = true
	}
}
