package lobby

import (
	"numberhunt/game"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// An extra is a rule that an option adds to a game, with a tile to know it by.
type extra struct {
	name, note words.Text
	picture    func(p *ui.Painter, tile draw.Rect)
}

// extrasOf lists what a game has beyond its lesson. A party can put any game that suits it in the dark.
func extrasOf(lesson hud.Lesson, inParty bool) (extras []extra) {
	if lesson.Powers {
		for _, power := range game.Powers() {
			extras = append(extras, extra{words.Powers[power].Name, words.Powers[power].Note, func(p *ui.Painter, tile draw.Rect) {
				p.PowerTile(tile, 12, power, words.Count(13*int(power)))
			}})
		}
		extras = append(extras, extra{words.HowToHeat, words.HowToHeatNote, drawHotTile})
	}
	if lesson.Twist == game.LightsOut || inParty && settled(lesson.Mode, game.LightsOut) == game.LightsOut {
		extras = append(extras, extra{words.Twists[game.LightsOut].Name, words.HowToLightsOut, drawLitTile})
	}
	return extras
}

func drawHotTile(p *ui.Painter, tile draw.Rect) {
	p.Claimed(0, tile, 12, p.Seats[0].Deep, p.Seats[0].Bright)
	figures.CursorFlames(p.List, tile, 1, p.Looks[0], 0)
	p.Outline(tile, 12, 3.5, p.Looks[0].Color)
}

func drawLitTile(p *ui.Painter, tile draw.Rect) {
	p.Box(tile.Grow(7), 16, ui.Night)
	p.DarkTile(tile, 12, ui.Light{1: 1})
	p.Label(ui.Face(tile), words.Count(88), 28, p.Tile, draw.AlignCenter)
}

func (e extra) draw(p *ui.Painter, line draw.Rect) {
	p.Card(line, 18, p.Panel)
	script := p.Unspoken()
	e.picture(p, draw.Centered(line.At(0, 0.53).Add(draw.Vec{X: 48}), 60, 58))
	p.Respeak(script)
	text := draw.Rect{X: line.X + 100, Y: line.Y + 8, W: line.W - 112, H: 32}
	p.Label(text, e.name.String(), 23, p.Tile, draw.AlignLeft)
	drawNote(p, text.Move(0, text.H), e.note.String())
}

// drawNote has the height of two lines, and makes room for more in a language that needs them.
func drawNote(p *ui.Painter, top draw.Rect, note string) {
	p.Paragraph(top, note, p.SizeToFit(top.W, 54, note, 18), p.Quiet, draw.AlignLeft)
}
