package menus

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// featuredMode is the one to try first, so its card comes before those of the rest.
const featuredMode = game.RushMode

var cardOrder = append([]game.Mode{featuredMode}, slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return m == featuredMode })...)

// cardAt is a place in the row of cards, which has one for each mode and then the party's.
func cardAt(place int) draw.Rect {
	return ui.Part(draw.Rect{X: 60, Y: 334, W: draw.Width - 120, H: 226}, place, len(words.Modes)+1, 18)
}

func cardName(mode game.Mode) ui.Name { return ui.Name(mode.String()) }

// card is a button with a little board, a name and two lines about it.
func (t *title) card(name ui.Name, r draw.Rect, picture func(*ui.Painter, draw.Rect), label, about string) (pressed bool) {
	p := t.UI
	pressed = p.Button(name, r, "")
	p.Describe(label)
	heading, text := p.Tile, p.Quiet
	if t.Focus.Name == name {
		heading, text = p.Ink, p.Ink
	}
	p.Pose = t.Feedback.TapPose(r)
	picture(&p.Painter, draw.Rect{X: r.X + 10, Y: r.Y + 10, W: r.W - 20, H: 96})
	p.Label(draw.Rect{X: r.X + 14, Y: r.Y + 112, W: r.W - 28, H: 46}, label, 40, heading, draw.AlignCenter)
	p.Couplet(draw.Rect{X: r.X + 10, Y: r.Y + 160, W: r.W - 20, H: 24}, about, 18, text)
	p.Pose = draw.Pose{}
	return pressed
}
