package menus

import (
	"strings"

	"numberhunt/game"
	"numberhunt/internal/screens"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// featuredMode is the last in the table. Its card comes first, as the one to try.
const featuredMode = game.Mode(len(words.Modes) - 1)

func modeCard(mode game.Mode) draw.Rect {
	const gap, count = 24, game.Mode(len(words.Modes))
	pitch := (screens.MenuWidth + gap) / float32(count)
	return draw.Rect{X: screens.MenuLeft + pitch*float32((mode+1)%count), Y: 334, W: pitch - gap, H: 226}
}

// card is a button with a little board, a name and two lines about it.
func (t *title) card(r draw.Rect, picture miniature, name, about string) (pressed bool) {
	p := t.UI
	pressed = p.Button(r, "")
	heading, text := p.Tile, p.Quiet
	if t.Focus == r {
		heading, text = p.Ink, p.Ink
	}
	p.Pose = t.Effects.Menu.TapPose(r)
	picture.draw(&p.Painter, draw.Rect{X: r.X + 10, Y: r.Y + 10, W: r.W - 20, H: 96})
	p.Label(draw.Rect{X: r.X + 14, Y: r.Y + 112, W: r.W - 28, H: 46}, name, 40, heading, draw.AlignCenter)
	first, second, _ := strings.Cut(about, "\n")
	line := draw.Rect{X: r.X + 10, Y: r.Y + 160, W: r.W - 20, H: 24}
	p.Label(line, first, 18, text, draw.AlignCenter)
	p.Label(line.Move(0, 24), second, 18, text, draw.AlignCenter)
	p.Pose = draw.Pose{}
	return pressed
}

// A miniature is two rows of a board.
type miniature struct {
	tiles   [2 * miniatureColumns]miniTile
	cursor  int // the tile that it is on
	owner   game.Seat
	burning bool
}

const miniatureColumns = 5

// A miniTile is an open tile's number, or one of these.
type miniTile int

const (
	blank miniTile = -iota
	star           // claimed by the first seat
	ring           // claimed by the second
)

// miniatureOf goes by what a mode does, so that a new one has a picture from the start.
func miniatureOf(mode game.Mode) miniature {
	switch {
	case mode.UsesMarks():
		return miniature{tiles: [...]miniTile{63, 8, 36, 91, 24, star, star, star, blank, blank}, cursor: 2, owner: 1}
	case mode.UsesTable():
		return miniature{tiles: [...]miniTile{7, star, 9, 4, 6, star, 5, 10, star, 8}, cursor: 3}
	case mode.TimeLimit() > 0:
		return miniature{tiles: [...]miniTile{star, star, 12, star, star, 45, star, star, star, 30}, cursor: 7, burning: true}
	}
	return miniature{tiles: [...]miniTile{star, 17, ring, 82, ring, 59, star, 4, ring, star}, cursor: 3, owner: 1}
}

func (m miniature) draw(p *ui.Painter, plate draw.Rect) {
	p.Box(plate, 10, p.Ink)
	pitch := min((plate.W-8)/miniatureColumns, 42)
	place := func(i int) draw.Rect {
		column, row := float32(i%miniatureColumns), float32(i/miniatureColumns)
		return draw.Centered(plate.Center(), pitch-4, pitch-2).Move(pitch*(column-(miniatureColumns-1)/2), (pitch+3)*(row-0.5))
	}
	for i, tile := range m.tiles {
		r := place(i)
		switch tile {
		case blank:
			p.Box(r, 7, p.Track)
		case star, ring:
			look := p.Looks[star-tile]
			p.Box(r, 7, look.Claimed)
			look.Emblem.Draw(p.List, r.Center(), 0.3*r.W, look.Color)
		default:
			p.Raised(r, 7, p.Tile, p.Lip)
			p.Text(ui.Face(r).Center(), words.Count(int(tile)), draw.Style{Size: 0.48 * pitch, Color: p.Ink})
		}
	}
	cursor := place(m.cursor).Grow(3)
	if m.burning {
		figures.CursorFlames(p.List, cursor, 1, p.Looks[m.owner], 0)
	}
	p.Outline(cursor, 9, 3.5, p.Looks[m.owner].Color)
}
