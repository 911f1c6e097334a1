package results

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// statCard is on the side of the screen where the seat's panel was.
func (r *results) statCard(seat game.Seat) draw.Rect {
	card := draw.Rect{X: 76, Y: 176, W: 216, H: 346}
	if r.match.Rules.Seats() > 2 {
		card.X, card.W = 20+196*float32(seat/2), 186
	}
	if seat%2 == 1 {
		card.X = draw.Width - card.X - card.W
	}
	return card
}

func (r *results) medalRect(seat game.Seat) draw.Rect {
	return draw.Centered(r.statCard(seat).At(0.5, 0).Add(draw.Vec{Y: 216}), 72, 72)
}

// medalGap is the time from one medal to the next.
const medalGap = 350 * time.Millisecond

func (r *results) awardMedals() {
	for seat := range r.match.Rules.Seats() {
		good, _ := r.view.Tally(seat)
		r.feats = append(r.feats, featsOf(r.match, seat, good))
	}
	r.medals = award(r.feats, r.match.Winner())
}

// pinMedals brings them in one at a time, once the figures have counted up. With no count they all show at once.
func (r *results) pinMedals(now time.Duration) {
	for r.pinned < r.match.Rules.Seats() && r.Feedback.CountUp() == 1 && now >= r.nextMedal {
		r.Feedback.Medal(r.pinned, int(r.pinned), r.medalRect(r.pinned))
		r.pinned++
		if r.Effects.Liveliness() > 0 {
			r.nextMedal = now + medalGap
		}
	}
}

// drawStats shows a share of each figure, as they count up.
func (r *results) drawStats(seat game.Seat, shown float32) {
	p, m, card := r.UI, r.match, r.statCard(seat)
	if m.HasWon(seat) {
		figures.PanelGlow(p.List, card, cardRadius, 1, p.Looks[seat])
		p.Outline(card, cardRadius, 4, p.Seats[seat].Bright)
	}
	r.drawFace(seat, draw.Centered(card.At(0.5, 0), 0.48*card.W, 0.48*card.W).Move(0, -0.27*card.W))
	p.Label(ui.Strip(card, card.Y+28, 30), m.Players[seat].Name.Shown(), 24, p.Seats[seat].Bright, draw.AlignCenter)
	p.Label(ui.Strip(card, card.Y+53, 18), words.Handicaps(m.Rules.Config(), seat), 15, p.Quiet, draw.AlignCenter)

	player, count := m.Rules.Player(seat), func(n int) int { return int(float32(n) * shown) }
	stat := func(row float32, figure []byte, caption string) {
		line := ui.Strip(card, card.Y+82+34*row, 30)
		p.Label(draw.Rect{X: line.X + 4, Y: line.Y, W: line.W - 62, H: line.H}, caption, 14, p.Quiet, draw.AlignLeft)
		p.Label(draw.Rect{X: line.X + line.W - 54, Y: line.Y, W: 50, H: line.H}, string(figure), 24, p.Tile, draw.AlignRight)
	}
	var text [24]byte
	good, caption := r.view.Tally(seat)
	stat(0, words.AppendCount(text[:0], count(good)), caption)
	stat(1, words.AppendCount(text[:0], count(int(player.BestStreak))), words.BestStreak.String())
	switch {
	case r.feats[seat].together:
	case good+player.Misses > 0:
		stat(2, words.AppendPercent(text[:0], count(r.feats[seat].accuracy)), words.Accuracy.String())
	default:
		stat(2, append(text[:0], words.NoFigure...), words.Accuracy.String())
	}
	if seat < r.pinned {
		r.drawMedal(seat)
	}
}

func (r *results) drawMedal(seat game.Seat) {
	p, card, place := r.UI, r.statCard(seat), r.medalRect(seat)
	p.Pose = r.Feedback.MedalPose(seat, place)
	r.medals[seat].picture.Draw(p.List, place.Center(), place.W/2, p.Looks[seat])
	p.Pose = draw.Pose{}
	p.Label(ui.Strip(card, card.Y+296, 26), r.medals[seat].Title.String(), 22, p.Tile, draw.AlignCenter)
	p.Label(ui.Strip(card, card.Y+323, 20), r.medals[seat].Reason, 16, p.Quiet, draw.AlignCenter)
}

func (r *results) drawFace(seat game.Seat, head draw.Rect) {
	p := r.UI
	face := p.FaceOf(seat, r.match.Players[seat])
	switch {
	case r.match.HasWon(seat) && (!r.outcome.IsChallenge || !r.fellShort()):
		face.Cheer, face.Crowned = 1, r.match.HasRivals()
	case seat < r.pinned:
		face.Grin = 0.4 // a medal cheers the loser up
	default:
		face.Sulk = 1
	}
	face.Draw(p.List, head.Center(), head.W)
}
