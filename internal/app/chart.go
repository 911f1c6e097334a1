package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// drawChart plots the lead over the match: the first seat's above the line, the
// second's below. Alone, that is simply the cells cleared.
func (r *results) drawChart(card draw.Rect) {
	p, race, moments := &r.ui, r.match.race, r.match.history
	caption := "THE LEAD, OVER TIME"
	if race.Seats() == 1 {
		caption = "CELLS CLEARED, OVER TIME"
	}
	p.Label(strip(card, card.Y+28, 20), caption, 14, p.Quiet, draw.AlignCenter)

	var bestLeads [2]int
	for _, m := range moments {
		bestLeads[0], bestLeads[1] = max(bestLeads[0], m.lead), max(bestLeads[1], -m.lead)
	}
	top, bottom := float32(max(bestLeads[0], bestLeads[1], 5)), float32(0)
	if race.Seats() > 1 {
		bottom = -top
	}
	plot := draw.Rect{X: card.X + 84, Y: card.Y + 60, W: card.W - 114, H: card.H - 92}
	point := func(at game.Millis, lead int) draw.Vec {
		return plot.At(float32(at)/float32(max(race.Now(), 1)), (top-float32(lead))/(top-bottom))
	}

	p.Line(point(0, 0), point(race.Now(), 0), 2, p.Quiet.Mix(p.Track, 0.6))
	for seat := range race.Seats() {
		corner := draw.Vec{X: card.X + 42, Y: plot.At(0, float32(seat)).Y + 10 - 44*float32(seat)}
		r.badge(seat, corner, 13)
		p.Label(draw.Centered(corner, 60, 20).Move(0, 28), "+"+strconv.Itoa(bestLeads[seat]), 16, p.Quiet, draw.AlignCenter)
	}
	for i, to := range moments[1:] {
		from := moments[i]
		if to.newRound {
			x := point(to.at, 0).X
			p.Line(draw.Vec{X: x, Y: plot.Y}, draw.Vec{X: x, Y: plot.Y + plot.H}, 2, p.Track)
			continue
		}
		leader := game.Seat(0)
		if from.lead+to.lead < 0 {
			leader = 1
		}
		p.Line(point(from.at, from.lead), point(to.at, to.lead), 4, p.Seats[leader].Bright)
	}
}
