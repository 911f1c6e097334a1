package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

var twistArea = draw.Rect{X: 304, Y: 122, W: 672, H: 576}

func twistCard(index game.Cell) draw.Rect {
	return draw.Rect{X: 312 + 224*float32(index), Y: 262, W: 208, H: 290}
}

func (v *View) drawTwistChoice() {
	p := v.UI
	chooser, offer := v.rules.TwistChoice()
	p.Label(ui.Strip(twistArea, 176, 44), v.name(chooser), 38, p.Seats[chooser].Bright, draw.AlignCenter)
	p.Label(ui.Strip(twistArea, 220, 30), words.PicksNextTwist(v.rules.Sides()), 22, p.Tile, draw.AlignCenter)
	v.drawPressHint(chooser, ui.Strip(twistArea, 596, 28), words.ToTakeTwist.String())
	for i, twist := range offer {
		card := twistCard(game.Cell(i))
		p.Card(card, 20, p.Panel)
		if game.Cell(i) == v.Match.HighlightedTwist() {
			p.Outline(card.Grow(3), 23, 5, p.Seats[chooser].Bright)
			p.Badge(chooser, card.At(1, 0), 15)
		}
		drawTwistPicture(&p.Painter, card, twist)
		p.Label(ui.Strip(card, card.Y+152, 34), words.Twists[twist].Name.String(), 28, p.Tile, draw.AlignCenter)
		p.Paragraph(draw.Rect{X: card.X + 16, Y: card.Y + 184, W: card.W - 32}, words.Twists[twist].Note.String(), 18, p.Quiet, draw.AlignCenter)
	}
}

func drawTwistPicture(p *ui.Painter, card draw.Rect, twist game.Twist) {
	if twist == game.LightsOut {
		miniature.LightsOut(p, draw.Centered(card.At(0.5, 0.25), card.W-20, 100))
		return
	}
	for side, number := range [...]game.Number{47, 62} {
		drawSampleTile(p, draw.Centered(card.At(0.5, 0.24), 74, 70).Move(42*(2*float32(side)-1), 0), number, twist)
	}
	if between := card.At(0.5, 0.42); twist == game.Reshuffle {
		p.Line(between.Sub(draw.Vec{X: 36}), between.Add(draw.Vec{X: 36}), 3.5, p.Tile)
		p.Chevron(between.Sub(draw.Vec{X: 34}), input.Left, 7, p.Tile)
		p.Chevron(between.Add(draw.Vec{X: 34}), input.Right, 7, p.Tile)
	}
}

// DrawTwistSample is one tile as a twist would show it.
func DrawTwistSample(p *ui.Painter, r draw.Rect, twist game.Twist) {
	if twist == game.LightsOut {
		p.Glow(r.Grow(-8), cellRadius, 18, ui.Lamplight(0))
		drawDarkSample(p, r, 47, ui.Light{1}, true)
		return
	}
	drawSampleTile(p, r, 47, twist)
}

func drawDarkSample(p *ui.Painter, r draw.Rect, n game.Number, light ui.Light, isLit bool) {
	p.DarkTile(r, tileRadius(r), light)
	if isLit {
		drawNumber(p, tile{Rect: r, numberSize: numberSize}, n.Text(), p.Tile)
	}
}
