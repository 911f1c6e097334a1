package boards

import (
	"fmt"

	"numberhunt/game"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A pick is a choice of a twist or of a Duel's number, with all that its card depends on.
type pick struct {
	chooser     game.Seat
	twists      game.TwistOffer
	numbers     game.Offer
	highlighted game.Cell
	kit         view.File
}

func (f *Follower) pickFor(seat game.Seat) (_ pick, ok bool) {
	switch turn := f.rules.Turn(); {
	case f.match.Stage() == play.Choosing:
		chooser, offer := f.rules.TwistChoice()
		return pick{chooser: chooser, twists: offer, highlighted: f.match.HighlightedTwist()}, true
	case f.match.Stage() == play.Playing && f.rules.Role(seat) == game.Picks:
		return pick{chooser: seat, numbers: turn.Offer, highlighted: turn.Highlighted}, true
	}
	return pick{}, false
}

// control names what a choice stands for and not its place, so that a late press picks nothing from the next offer.
func (p pick) control(choice int) view.Control {
	return view.Control(fmt.Sprintf("pick-%d-%d", p.twists[choice], p.numbers[choice]))
}

func (f *Follower) pickCard(seat game.Seat, p pick) *view.Card {
	card := &view.Card{Face: art.Face(f.screen.UI.FaceOf(p.chooser, f.match.Players[p.chooser]))}
	if f.match.Stage() == play.Choosing {
		card.Name, card.Heading, card.Lines = "twist", words.Picks(f.name(p.chooser)), []string{words.PicksNextTwist(f.rules.Sides())}
		for _, twist := range p.twists {
			card.Choices = append(card.Choices, f.twistChoice(twist))
		}
	} else {
		card.Name, card.Heading, card.Lines = "number", words.PickANumber.String(), []string{words.PickThenMark.String()}
		card.Timer = f.timer(f.rules.Turn().Since+game.PickTime-f.rules.Now(), game.PickTime)
		for _, number := range p.numbers {
			card.Choices = append(card.Choices, view.Choice{Label: number.Text()})
		}
	}
	card.Choices[p.highlighted].Chosen = true
	for i := range card.Choices {
		if seat == p.chooser {
			card.Choices[i].Control = p.control(i)
		}
	}
	return card
}

func (f *Follower) twistChoice(twist game.Twist) view.Choice {
	picture := art.Picture("twist "+twist.String(), 84, 84, f.screen.UI.Theme, func(p *ui.Painter, r draw.Rect) {
		hud.DrawTwistSample(p, draw.Centered(r.Center(), 68, 64), twist)
	})
	return view.Choice{Label: words.Twists[twist].Name.String(), Note: words.Twists[twist].Note.String(), Picture: picture}
}
