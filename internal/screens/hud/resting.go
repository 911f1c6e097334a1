package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/render/draw"
)

// RestingLayout says where each cell of a match's current round would rest, for a match that has no screen.
func RestingLayout(match *play.Match) (cellRect func(game.Cell) draw.Rect) {
	v := &View{Match: match, rules: match.Rules}
	v.look = modes[v.rules.Config().Mode].look(claims{v})
	v.layOut()
	return v.CellRect
}
