package results

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// A powerStory is what the powers did to a match: a sentence on the biggest, and a badge on the chart for each that has room.
type powerStory struct {
	uses     []play.PowerUse // that came to something, from the biggest
	sentence string
}

func (r *results) tellPowers() (story powerStory) {
	story.uses = slices.DeleteFunc(slices.Clone(r.match.PowersUsed), func(use play.PowerUse) bool { return use.Effect == 0 })
	slices.SortStableFunc(story.uses, func(a, b play.PowerUse) int { return cmp.Or(b.Effect-a.Effect, cmp.Compare(b.At, a.At)) })
	if len(story.uses) == 0 {
		return story
	}
	biggest := story.uses[0]
	var victims []string
	for seat := range r.match.Rules.Seats() {
		if biggest.Targets.Has(seat) {
			victims = append(victims, r.match.Players[seat].Name.Shown())
		}
	}
	story.sentence = words.PowerStory(biggest.Power, r.match.Players[biggest.Seat].Name.Shown(), victims, biggest.Effect)
	return story
}

// drawPowerSentence fills the foot of a card, and returns the height that it took.
func (r *results) drawPowerSentence(card draw.Rect) (height float32) {
	const size, badge, margin = 17, 15, 24
	if r.powers.sentence == "" {
		return 0
	}
	p, biggest := r.UI, r.powers.uses[0]
	text := draw.Rect{X: card.X + margin + 2*badge + 10, W: card.W - 2*margin - 2*badge - 10}
	text.H = p.ParagraphHeight(text.W, r.powers.sentence, size)
	text.Y = card.Y + card.H - text.H - 16
	figures.Power(biggest.Power).Badge(p.List, text.At(0, 0.5).Sub(draw.Vec{X: badge + 10}), badge)
	p.Paragraph(text, r.powers.sentence, size, p.Seats[biggest.Seat].Bright, draw.AlignLeft)
	return text.H + 18
}

// drawPowerBadges rings each in the colour of whoever set it off. A smaller one gives way where two would overlap.
func (r *results) drawPowerBadges(c chart, shown play.History, facing bool) {
	const radius, most = 11, 12
	var room [most]draw.Vec
	p, placed := r.UI, room[:0]
	for _, use := range r.powers.uses {
		index, _ := slices.BinarySearchFunc(r.match.History, use.At, func(m play.Moment, at game.Millis) int { return cmp.Compare(m.At, at) })
		moment := r.match.History[index]
		if moment.IsDeal() { // the power went off in the round's first millisecond
			moment = r.match.History[index+1]
		}
		center := c.point(use.At, moment.Score(use.Seat))
		if facing {
			center = c.point(use.At, moment.Lead(0))
		}
		if len(placed) == most || slices.ContainsFunc(placed, func(other draw.Vec) bool { return other.Sub(center).Len() < 2.5*radius }) {
			continue
		}
		placed = append(placed, center)
		if index < len(shown) {
			p.Disc(center, radius+2.5, p.Seats[use.Seat].Bright)
			figures.Power(use.Power).Badge(p.List, center, radius)
		}
	}
}
