package bot

import (
	"math"

	"numberhunt/game"
)

// WithPointer gives a bot a mouse in place of its stepping cursor.
func WithPointer(b *Bot) *Bot {
	b.hand = pointing{}
	return b
}

type pointing struct{}

// move takes the time of Fitts's law, at 4.5 bits a second, for a tile 0.9 of a cell wide.
func (pointing) move(grid game.Grid, from, to game.Cell) (game.Cell, game.Millis) {
	cells := math.Hypot(float64(grid.Column(to)-grid.Column(from)), float64(grid.Row(to)-grid.Row(from)))
	return to, game.Millis(1000 / 4.5 * math.Log2(1+cells/0.9))
}
