package hud

import (
	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// numberInset is the least that a number keeps from the sides of its tile.
const numberInset = 4

func tileRadius(r draw.Rect) float32 { return cellRadius * max(r.W/cellWidth, 1) }

func emblemRadius(r draw.Rect) float32 { return 14 * r.W / cellWidth }

// sunkFace is a tile that has been pressed in.
func sunkFace(r draw.Rect) draw.Rect { return ui.Face(r).Move(0, ui.LipHeight) }

// drawTile draws a tile with no effects: raised if it is open, and otherwise pressed in and marked.
func drawTile(p *ui.Painter, r draw.Rect, owner game.Seat) {
	if owner == game.Nobody {
		p.Raised(r, tileRadius(r), p.Tile, p.Lip)
		return
	}
	p.Box(sunkFace(r), tileRadius(r), p.Seats[owner].Deep)
	drawEmblem(p, r, owner, 0)
}

// drawEmblem marks a sunk tile that is lit by that much.
func drawEmblem(p *ui.Painter, r draw.Rect, owner game.Seat, glow float32) {
	color := p.Seats[owner].Bright
	if glow > 0.5 { // a switch, since a blend would pass through the tile's own colour
		color = p.Ink
	}
	p.Emblem(owner, sunkFace(r).Center(), emblemRadius(r), color)
}

// drawNumber underlines one that could be read another way up.
func drawNumber(p *ui.Painter, t tile, label string, color draw.Color) {
	face := ui.Face(t.Rect).Grow(-numberInset)
	p.Label(face, label, t.numberSize, color, draw.AlignCenter)
	if size := p.TextSize(t.numberSize); t.underlined {
		width := min(p.Font.Width(label, size), face.W)
		p.Box(draw.Centered(face.Center(), 0.9*width, size/10).Move(0, size/2), size/20, color)
	}
}
