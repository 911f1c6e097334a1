package app

import (
	"math"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/render/draw"
)

const (
	botChoiceTime  = 1600 * time.Millisecond
	choiceDeafness = 400 * time.Millisecond
)

var (
	twistNames = []string{"Off", "Tilted", "Look-alikes", "Sums", "Reshuffle", "Surprise me"}
	twistNotes = [...]string{
		game.Tilted: "Every number lies at an angle", game.LookAlikes: "They all look nearly the same",
		game.Sums: "Add it up to get the number", game.Reshuffle: "They change places at half time",
	}
)

// twistChoice is a round's loser picking the next one's twist.
type twistChoice struct {
	highlighted game.Cell
	deafUntil   time.Duration
}

func (m *match) offerTwists(at time.Duration) {
	chooser, offer := m.rules.TwistChoice()
	m.stage, m.stageEnds, m.twists = choosing, math.MaxInt64, twistChoice{1, at + choiceDeafness}
	if b := m.contestants[chooser].bot; b != nil {
		m.stageEnds, m.twists.highlighted = at+botChoiceTime, game.Cell(slices.Index(offer[:], b.ChooseTwist(offer)))
	}
	m.effects.Beat()
	m.log.TwistOffer(m.rules)
}

func (m *match) chooseTwist(seat game.Seat, action input.Action) {
	if chooser, _ := m.rules.TwistChoice(); seat != chooser {
		return
	}
	if pointed := pointedOffer(action, m.twists.highlighted, twistCard); pointed != m.twists.highlighted {
		m.twists.highlighted = pointed
		m.effects.Tick()
	}
	aimed := action.Device != input.Mouse || clicks(action, twistCard(m.twists.highlighted))
	if action.Verb == input.Press && aimed && action.At >= m.twists.deafUntil {
		m.takeTwist(action.At)
	}
}

func (m *match) takeTwist(at time.Duration) {
	_, offer := m.rules.TwistChoice()
	m.rules.ChooseTwist(offer[m.twists.highlighted])
	m.deal(at)
}

func twistCard(index game.Cell) draw.Rect {
	return draw.Rect{X: 312 + 224*float32(index), Y: 262, W: 208, H: 290}
}

func (m *match) drawTwistChoice() {
	p := &m.ui
	chooser, offer := m.rules.TwistChoice()
	p.Label(strip(fieldRect, 176, 44), m.contestants[chooser].name, 38, p.Seats[chooser].Bright, draw.AlignCenter)
	p.Label(strip(fieldRect, 220, 30), "lost that round, and picks the next twist", 22, p.Tile, draw.AlignCenter)
	m.drawPressHint(chooser, strip(fieldRect, 596, 28), "to take the one that is ringed")
	for i, twist := range offer {
		card := twistCard(game.Cell(i))
		if p.Card(card, 20, p.Panel); game.Cell(i) == m.twists.highlighted {
			p.Outline(card.Grow(3), 23, 5, p.Seats[chooser].Bright)
			m.badge(chooser, card.At(1, 0), 15)
		}
		for side, number := range [...]game.Number{47, 62} {
			m.drawSampleTile(draw.Centered(card.At(0.5, 0.24), 74, 70).Move(42*(2*float32(side)-1), 0), number, twist)
		}
		if between := card.At(0.5, 0.42); twist == game.Reshuffle {
			p.Line(between.Sub(draw.Vec{X: 36}), between.Add(draw.Vec{X: 36}), 3.5, p.Tile)
			p.Chevron(between.Sub(draw.Vec{X: 34}), input.Left, 7, p.Tile)
			p.Chevron(between.Add(draw.Vec{X: 34}), input.Right, 7, p.Tile)
		}
		p.Label(strip(card, card.Y+152, 34), twistNames[twist], 28, p.Tile, draw.AlignCenter)
		p.Paragraph(draw.Rect{X: card.X + 16, Y: card.Y + 184, W: card.W - 32}, twistNotes[twist], 18, p.Quiet, draw.AlignCenter)
	}
}
