package app

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// howToPlay is the rules in three lines, under a scrap of a board.
func (a *App) howToPlay(card draw.Rect, seats game.Seat) {
	p := &a.ui
	p.Card(card, 18, p.Panel)
	call := draw.Rect{X: card.X + 24, Y: card.Y + 20, W: card.W - 48, H: 48}
	p.Box(call, 14, p.Ink)
	p.Label(call, "Over 75", 28, p.Tile, draw.AlignCenter)
	a.sampleBoard(draw.Vec{X: card.X + 24, Y: card.Y + 84}, seats)

	text := draw.Rect{X: card.X + 24, Y: card.Y + 238, W: card.W - 48}
	goal := "Whoever claims the most cells wins."
	if seats == 1 {
		goal = "Clear the board as fast as you can."
	}
	for _, line := range [...]string{"Tap the numbers that fit the call.", "A wrong tap locks you out briefly.", goal} {
		p.Paragraph(text, line, 22, p.Tile, draw.AlignLeft)
		text.Y += 88
	}
}

// sampleBoard is eight cells in mid-race, from their top left corner.
func (a *App) sampleBoard(corner draw.Vec, seats game.Seat) {
	const columns, cursorAt = 4, 6
	cells := [...]struct {
		number game.Number
		owner  game.Seat
	}{{12, game.Nobody}, {0, 0}, {47, game.Nobody}, {0, 1}, {0, 0}, {63, game.Nobody}, {88, game.Nobody}, {5, game.Nobody}}
	place := func(i int) draw.Rect {
		return draw.Rect{X: corner.X + 68.5*float32(i%columns), Y: corner.Y + pitchY*float32(i/columns), W: cellWidth, H: cellHeight}
	}
	for i, cell := range cells {
		a.drawTile(place(i), min(cell.owner, seats-1), 0)
		if cell.owner == game.Nobody {
			a.drawNumber(place(i), cell.number)
		}
	}
	a.drawCursor(seats-1, place(cursorAt), 0, false)
}
