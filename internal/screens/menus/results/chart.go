package results

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// drawChart plots the lead over the match: the first seat's above the line, the
// second's below. Alone, that is simply the cells cleared. It draws a share of the line.
func (r *results) drawChart(card draw.Rect, shown float32) {
	p, rules, moments := r.UI, r.match.Rules, r.match.History
	caption, figure := words.LeadOverTime, words.Plus
	if rules.Seats() == 1 {
		caption, figure = words.CellsOverTime, words.Count[int]
	}
	p.Label(ui.Strip(card, card.Y+36, 20), caption.String(), 14, p.Quiet, draw.AlignCenter)

	var bestLeads [game.MaxSeats]int
	for _, m := range moments {
		for seat := range rules.Seats() {
			bestLeads[seat] = max(bestLeads[seat], m.Lead(seat))
		}
	}
	top, bottom := float32(max(slices.Max(bestLeads[:]), 5)), float32(0)
	if rules.Seats() > 1 {
		bottom = -top
	}
	plot := draw.Rect{X: card.X + 84, Y: card.Y + 60, W: card.W - 114, H: card.H - 92}
	end := max(rules.Now(), 1)
	if r.view.ToBeat.Splits != nil {
		end = max(end, r.view.ToBeat.Time())
	}
	point := func(at game.Millis, lead int) draw.Vec {
		return plot.At(float32(at)/float32(end), (top-float32(lead))/(top-bottom))
	}

	p.Line(point(0, 0), point(end, 0), 2, p.Quiet.Mix(p.Track, 0.6))
	p.Label(draw.Rect{X: plot.X, Y: card.Y + card.H - 26, W: plot.W, H: 18}, words.WholeSeconds(end), 14, p.Quiet, draw.AlignRight)
	for seat := range rules.Seats() {
		corner := draw.Vec{X: card.X + 42, Y: plot.At(0, float32(seat)).Y + 10 - 44*float32(seat)}
		r.UI.Badge(seat, corner, 13)
		p.Label(draw.Centered(corner, 60, 20).Move(0, 28), figure(bestLeads[seat]), 16, p.Quiet, draw.AlignCenter)
	}
	if rules.Seats() == 1 && r.view.ToBeat.Splits != nil {
		r.drawBestRun(card, point)
	}
	from := moments[0]
	for _, to := range moments[1:max(int(shown*float32(len(moments))), 1)] {
		if to.IsDeal() {
			from = to
			x := point(to.At, 0).X
			p.Line(draw.Vec{X: x, Y: plot.Y}, draw.Vec{X: x, Y: plot.Y + plot.H}, 2, p.Track)
			continue
		}
		leader := game.Seat(0)
		if from.Lead(0)+to.Lead(0) < 0 {
			leader = 1
		}
		p.Line(point(from.At, from.Lead(0)), point(to.At, to.Lead(0)), 4, p.Seats[leader].Bright)
		from = to
	}
}

// drawBestRun is the run that was there to beat, behind this one.
func (r *results) drawBestRun(card draw.Rect, point func(game.Millis, int) draw.Vec) {
	p, from := r.UI, point(0, 0)
	for i, at := range r.view.ToBeat.Splits {
		p.Line(from, point(at, i+1), 2, p.Quiet)
		from = point(at, i+1)
	}
	key := card.At(1, 1).Sub(draw.Vec{X: 200, Y: 56})
	p.Line(key, key.Add(draw.Vec{X: 24}), 2, p.Quiet)
	p.Label(draw.Rect{X: key.X + 34, Y: key.Y - 10, W: 150, H: 20}, words.RunToBeat.String(), 15, p.Quiet, draw.AlignLeft)
}
