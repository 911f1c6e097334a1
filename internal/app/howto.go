package app

import (
	"numberhunt/game"
	"numberhunt/internal/save/store"
	"numberhunt/render/draw"
)

// howToPlay is a mode in three lines, under a scrap of it with the options as they are set.
func (a *App) howToPlay(card draw.Rect, config game.Config) {
	p := &a.ui
	p.Card(card, 18, p.Panel)
	call, corner := draw.Rect{X: card.X + 24, Y: card.Y + 20, W: card.W - 48, H: 48}, draw.Vec{X: card.X + 24, Y: card.Y + 84}
	p.Box(call, 14, p.Ink)
	callText, lines := a.sample(corner, config)
	p.Label(call.Grow(-10), callText, 28, p.Tile, draw.AlignCenter)
	text := draw.Rect{X: card.X + 24, Y: card.Y + 236, W: card.W - 48}
	gap := float32(38)
	if p.LargerText {
		gap = 14
	}
	for _, line := range lines {
		text.Y += p.Paragraph(text, line, 20, p.Tile, draw.AlignLeft) + gap
	}
}

// sampleCursor is the cell that fits each sample's call.
const sampleCursor = 6

// A sampleCell is open if it has a number, and otherwise its owner's.
type sampleCell struct {
	number game.Number
	owner  game.Seat
}

func (a *App) sample(corner draw.Vec, config game.Config) (call string, lines [3]string) {
	catch, goal := "A wrong tap locks you out briefly.", "Whoever claims the most cells wins."
	if config.Seats == 1 {
		goal = "Clear the board as fast as you can."
	}
	switch config.Mode {
	case game.DuelMode:
		a.sampleDuel(corner, config.Twist)
		return a.join("Find ", sampleNumber(47, config.Twist).Text()), [...]string{
			"Call a number, then tap fast to mark your sheet.", "When your rival finds it, you stop and swap roles.", "The first to fill 150 squares wins.",
		}
	case game.SprintMode:
		next, order := game.Number(4), a.join("from 1 up to ", a.digits(config.Stake()))
		if config.Table.Reverse {
			next, order = 9, a.join("from ", a.digits(config.Stake()), " down to 1")
		}
		if a.settings.Order == store.Daily {
			catch = "Everyone has this same table today."
		}
		if config.Twist == game.LookAlikes {
			order = "as they are called"
		}
		a.sampleCells(corner, config, []sampleCell{{7, 0}, {0, 0}, {5, 0}, {0, 1}, {0, 0}, {8, 0}, {next, 0}, {6, 0}})
		return a.join("Next: ", sampleNumber(next, config.Twist).Text()),
			[...]string{a.join("Tap the numbers in order, ", order, "."), catch, goal}
	default:
		a.sampleBoard(corner, config)
		return [...]string{"Over 75", "Multiples of 8", "Digit sum over 13"}[config.Calls],
			[...]string{"Tap the numbers that fit the call.", catch, goal}
	}
}

// sampleBoard is eight cells in mid-race, from their top left corner.
func (a *App) sampleBoard(corner draw.Vec, config game.Config) {
	a.sampleCells(corner, config, []sampleCell{{12, 0}, {0, 0}, {47, 0}, {0, 1}, {0, 0}, {63, 0}, {88, 0}, {6, 0}})
}

func samplePlace(corner draw.Vec, i int) draw.Rect {
	const columns = 4
	return draw.Rect{X: corner.X + 68.5*float32(i%columns), Y: corner.Y + (cellHeight+cellGap)*float32(i/columns), W: cellWidth, H: cellHeight}
}

func (a *App) sampleCells(corner draw.Vec, config game.Config, cells []sampleCell) {
	last := game.Seat(config.Seats - 1)
	for i, cell := range cells {
		if cell.number == 0 {
			a.drawTile(samplePlace(corner, i), min(cell.owner, last), 0)
		} else {
			a.drawSampleTile(samplePlace(corner, i), cell.number, config.Twist)
		}
	}
	a.drawCursor(last, samplePlace(corner, sampleCursor), 0, false)
}

// sampleDuel is a corner of a sheet beside a corner of the field.
func (a *App) sampleDuel(corner draw.Vec, twist game.Twist) {
	const side, marked = 5, 17
	p := &a.ui
	for i := range side * side {
		r := draw.Rect{X: corner.X + 25*float32(i%side), Y: corner.Y + 25*float32(i/side), W: 23, H: 23}
		if p.Card(r, 5, p.Ink); i < marked {
			p.Box(r, 5, p.Seats[0].Deep)
			a.emblem(0, r.Center(), 6.5, p.Seats[0].Bright)
		}
	}
	for i, number := range [...]game.Number{15, 52, 47, 38} {
		a.drawSampleTile(samplePlace(corner, 2+i%2+4*(i/2)), number, twist)
	}
	a.drawCursor(1, samplePlace(corner, sampleCursor), 0, false)
}

func sampleNumber(n game.Number, twist game.Twist) game.Number {
	if twist == game.LookAlikes {
		return [...]game.Number{689, 698, 869, 896, 968, 986, 668, 699, 866, 899, 688}[n%11]
	}
	return n
}

// drawSampleTile shows what a twist does to a number.
func (a *App) drawSampleTile(r draw.Rect, n game.Number, twist game.Twist) {
	p, t, label := &a.ui, tile{Rect: r, numberSize: numberSize}, sampleNumber(n, twist).Text()
	if twist == game.Reshuffle { // as if on its way somewhere else
		way := float32(n%2*2 - 1)
		p.Pose = draw.Pose{Anchor: r.At(0.5, 0.5), Turn: 0.2 * way}
	}
	a.drawTile(r, game.Nobody, 0)
	switch twist {
	case game.Tilted:
		t.numberSize, t.underlined, p.Pose = 25, true, draw.Pose{Anchor: r.Center(), Turn: float32(n%2*2 - 1)}
	case game.Sums:
		first := max((n-1)/10*10, n/2)
		label = a.join(first.Text(), "+", (n - first).Text())
	default:
	}
	a.drawNumber(t, label, p.Ink)
	p.Pose = draw.Pose{}
}
