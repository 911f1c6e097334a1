package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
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
		for side, number := range [...]game.Number{47, 62} {
			drawSampleTile(&p.Painter, draw.Centered(card.At(0.5, 0.24), 74, 70).Move(42*(2*float32(side)-1), 0), number, twist)
		}
		if between := card.At(0.5, 0.42); twist == game.Reshuffle {
			p.Line(between.Sub(draw.Vec{X: 36}), between.Add(draw.Vec{X: 36}), 3.5, p.Tile)
			p.Chevron(between.Sub(draw.Vec{X: 34}), input.Left, 7, p.Tile)
			p.Chevron(between.Add(draw.Vec{X: 34}), input.Right, 7, p.Tile)
		}
		p.Label(ui.Strip(card, card.Y+152, 34), words.Twists[twist].Name.String(), 28, p.Tile, draw.AlignCenter)
		p.Paragraph(draw.Rect{X: card.X + 16, Y: card.Y + 184, W: card.W - 32}, words.Twists[twist].Note.String(), 18, p.Quiet, draw.AlignCenter)
	}
}

// DrawTwistSample is one tile as a twist would show it.
func DrawTwistSample(p *ui.Painter, r draw.Rect, twist game.Twist) { drawSampleTile(p, r, 47, twist) }
