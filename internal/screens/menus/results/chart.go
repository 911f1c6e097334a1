package results

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A chart plots points against match time.
type chart struct {
	area        draw.Rect
	end         game.Millis
	top, bottom float32
}

func (c chart) point(at game.Millis, points int) draw.Vec {
	return c.area.At(float32(at)/float32(c.end), (c.top-float32(points))/(c.top-c.bottom))
}

// drawChart draws a share of the match's story. Between two sides that is the lead, with
// the first side's above the line. Otherwise it is each side's points.
func (r *results) drawChart(card draw.Rect, shown float32) {
	p, rules, moments := r.UI, r.match.Rules, r.match.History
	card.H -= r.drawPowerSentence(card)
	defer p.Respeak(p.Unspoken())
	facing := rules.Sides() == 2
	caption, figure := words.PointsOverTime, words.Count[int]
	if facing {
		caption, figure = words.LeadOverTime, words.Plus
	}
	head := float32(60)
	if r.isGraded {
		head = 40
	}
	p.Label(ui.Strip(card, card.Y+0.6*head, 20), caption.String(), 14, p.Quiet, draw.AlignCenter)

	highest := peaks(moments, rules.Sides())
	c := chart{
		area: draw.Rect{X: card.X + 94, Y: card.Y + head, W: card.W - 124, H: card.H - head - 32},
		end:  max(rules.Now(), 1), top: float32(max(slices.Max(highest[:]), 5)),
	}
	if facing {
		c.bottom = -c.top
	}
	if best := r.view.ToBeat; best.Pace != nil {
		c.end, c.top = max(c.end, best.Result().At), max(c.top, float32(best.Result().Points))
		r.drawBestRun(card, c)
	}
	p.Line(c.point(0, 0), c.point(c.end, 0), 2, p.Quiet.Mix(p.Track, 0.6))
	p.Label(draw.Rect{X: c.area.X, Y: card.Y + card.H - 26, W: c.area.W, H: 18}, words.WholeSeconds(c.end), 14, p.Quiet, draw.AlignRight)
	figures := keyFigures(moments, rules.Sides())
	for side := range rules.Sides() {
		place := int(side)
		if !facing { // the key is in the order of the lines
			place = rank(figures[:rules.Sides()], side)
		}
		key := draw.Vec{X: card.X + 26, Y: c.area.Y + 10 + (c.area.H-20)*float32(place)/float32(max(rules.Sides()-1, 1))}
		p.Badge(side, key, 12)
		p.Label(draw.Rect{X: key.X + 16, Y: key.Y - 10, W: 40, H: 20}, figure(figures[side]), 16, p.Quiet, draw.AlignLeft)
	}
	moments = moments[:max(int(shown*float32(len(moments))), 1)]
	r.drawStory(c, moments, facing)
	r.drawPowerBadges(c, moments, facing)
}

// peaks is the highest that each side's line goes.
func peaks(moments play.History, sides game.Seat) (highest [game.MaxSeats]int) {
	height := play.Moment.Score
	if sides == 2 {
		height = play.Moment.Lead
	}
	for _, m := range moments {
		for side := range sides {
			highest[side] = max(highest[side], height(m, side))
		}
	}
	return highest
}

// keyFigures is the largest lead of each of two sides. Otherwise it is the last scores, which a magnet can leave under the peaks.
func keyFigures(moments play.History, sides game.Seat) (figures [game.MaxSeats]int) {
	if sides == 2 {
		return peaks(moments, sides)
	}
	for side := range sides {
		figures[side] = moments.Latest().Score(side)
	}
	return figures
}

// rank counts the sides that stand above one. Equal figures keep the order of the seats.
func rank(figures []int, side game.Seat) (above int) {
	for other, figure := range figures {
		if figure > figures[side] || figure == figures[side] && other < int(side) {
			above++
		}
	}
	return above
}

func (r *results) drawStory(c chart, moments play.History, facing bool) {
	p := r.UI
	var last [game.MaxSeats]play.Moment // where each side's line has got to
	runOut := func(until game.Millis) { // a side that has stopped scoring is still there
		sides := r.match.Rules.Sides()
		if sides <= 2 {
			return
		}
		for side := range sides {
			score := last[side].Score(side)
			p.Line(c.point(last[side].At, score), c.point(until, score), 4, p.Seats[side].Bright)
		}
	}
	for i, to := range moments {
		switch {
		case to.IsDeal():
			runOut(to.At)
			for side := range last {
				last[side] = to
			}
			if x := c.point(to.At, 0).X; i > 0 {
				p.Line(draw.Vec{X: x, Y: c.area.Y}, draw.Vec{X: x, Y: c.area.Y + c.area.H}, 2, p.Track)
			}
		case facing:
			from, leader := moments[i-1], game.Seat(0)
			if from.Lead(0)+to.Lead(0) < 0 {
				leader = 1
			}
			p.Line(c.point(from.At, from.Lead(0)), c.point(to.At, to.Lead(0)), 4, p.Seats[leader].Bright)
		default:
			for side := range r.match.Rules.Sides() {
				from, color := last[side], p.Seats[side].Bright
				start, end := c.point(from.At, from.Score(side)), c.point(to.At, to.Score(side))
				switch {
				case side == to.Sides.Of(to.Marker):
					p.Line(start, end, 4, p.Seats[to.Marker].Bright)
				case to.Score(side) < from.Score(side): // a magnet takes its points all at once
					brink := draw.Vec{X: end.X, Y: start.Y}
					p.Line(start, brink, 4, color)
					p.Line(brink, end, 4, color)
				default:
					continue
				}
				last[side] = to
			}
		}
	}
	runOut(moments[len(moments)-1].At)
}

// drawBestRun is the run that was there to beat, behind this one.
func (r *results) drawBestRun(card draw.Rect, c chart) {
	p, from := r.UI, c.point(0, 0)
	for _, checkpoint := range r.view.ToBeat.Pace {
		to := c.point(checkpoint.At, checkpoint.Points)
		p.Line(from, to, 2, p.Quiet)
		from = to
	}
	key := draw.Vec{X: c.area.X, Y: card.Y + card.H - 17}
	p.Line(key, key.Add(draw.Vec{X: 24}), 2, p.Quiet)
	p.Label(draw.Rect{X: key.X + 34, Y: key.Y - 10, W: 300, H: 20}, words.RunToBeat.String(), 15, p.Quiet, draw.AlignLeft)
}
