package app

import (
	"fmt"
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/render/draw"
)

const resultsDeafness = 700 * time.Millisecond

type results struct {
	menu
	match                     *match
	headline, margin, running string
	stats                     [][3]string // for each seat, under statNames
}

var (
	statNames     = [...]string{"CELLS", "BEST STREAK", "ACCURACY"}
	rematchButton = draw.Rect{X: 316, Y: 606, W: 648, H: 78}
)

func newResults(m *match, at time.Duration) *results {
	r := &results{menu: menu{App: m.App, focus: rematchButton, deafUntil: at + resultsDeafness}, match: m}
	r.widgets = r.layout
	r.effects.Confetti(m.winner, draw.Vec{X: 200, Y: 170}, draw.Vec{X: draw.Width - 200, Y: 170})
	r.tonight.record(m.seats, m.winner, m.race.Now())
	for seat := range m.race.Seats() {
		player, accuracy := m.race.Player(seat), "–"
		if presses := player.Hits + player.Misses; presses > 0 {
			accuracy = fmt.Sprintf("%d%%", 100*player.Hits/presses)
		}
		r.stats = append(r.stats, [...]string{strconv.Itoa(player.Hits), fmt.Sprintf("×%d", player.BestStreak), accuracy})
	}
	r.headline, r.margin, r.running = r.summary()
	return r
}

func (r *results) summary() (headline, margin, running string) {
	race, winner := r.match.race, r.match.winner
	if race.Seats() == 1 {
		return "Cleared in " + string(appendSeconds(nil, race.Now())),
			fmt.Sprintf("%.1f cells a second", 1000*game.Cells/float64(max(race.Now(), 1))),
			"Best tonight: " + string(appendSeconds(nil, r.tonight.bestTime))
	}
	won, lost := race.Player(winner), race.Player(1-winner)
	margin = fmt.Sprintf("%d–%d, a margin of %d", won.Score, lost.Score, won.Score-lost.Score)
	if race.RoundsToWin() > 1 {
		margin = fmt.Sprintf("%d–%d in rounds, taking the last %d–%d", won.RoundsWon, lost.RoundsWon, won.Score, lost.Score)
	}
	return r.match.verdict(), margin, fmt.Sprintf("Matches won tonight: %d–%d", r.tonight.wins[0], r.tonight.wins[1])
}

func (r *results) name() string { return "results" }

func (r *results) handle(action input.Action) {
	switch {
	case action.At < r.deafUntil:
	case action.Verb == input.Back:
		r.show(newTitle(r.App))
	case action.Verb == input.Start:
		r.startMatch(r.match.seats, action.At)
	default:
		r.run(action)
	}
}

func (r *results) layout(action input.Action) {
	p, m := &r.ui, r.match
	chart := draw.Rect{X: 316, Y: 176, W: 648, H: 346}
	if m.race.Seats() == 1 {
		chart.W = 888
	}
	p.Card(chart, panelRadius, p.Panel)
	for seat := range m.race.Seats() {
		p.Card(statCard(seat), panelRadius, p.Panel)
	}
	p.AddParticles(r.effects.Particles())

	window := draw.Rect{W: draw.Width, H: draw.Height}
	p.Label(strip(window, 80, 70), r.headline, 68, p.Seats[m.winner].Bright, draw.AlignCenter)
	p.Label(strip(window, 140, 30), r.margin, 24, p.Tile, draw.AlignCenter)
	for seat := range m.race.Seats() {
		r.drawStats(seat)
	}
	r.drawChart(chart)
	p.Label(strip(window, 563, 30), r.running, 24, p.Quiet, draw.AlignCenter)

	// The other buttons lie clear of the board, where the pointer will have been left.
	if p.Button(draw.Rect{X: 76, Y: rematchButton.Y, W: 182, H: rematchButton.H}, "Change seats") {
		r.show(newSetup(r.App, m.seats, m.seats == r.settings.Lineup))
	}
	rematch := p.Button(rematchButton, "Rematch")
	if p.Button(draw.Rect{X: 1022, Y: rematchButton.Y, W: 182, H: rematchButton.H}, "Title screen") {
		r.show(newTitle(r.App))
	}
	// One press is a rematch for a mouse player too, without aiming.
	if rematch || p.Unused() && action.Verb == input.Press && m.seats.SeatOf(action.Device) != game.Nobody {
		r.startMatch(m.seats, action.At)
	}
}

func statCard(seat game.Seat) draw.Rect {
	return draw.Rect{X: 76 + 912*float32(seat), Y: 176, W: 216, H: 346}
}

func (r *results) drawStats(seat game.Seat) {
	p, card := &r.ui, statCard(seat)
	if seat == r.match.winner {
		p.Outline(card, panelRadius, 4, p.Seats[seat].Bright)
	}
	r.badge(seat, draw.Vec{X: card.X + 44, Y: card.Y + 46}, 21)
	p.Label(draw.Rect{X: card.X + 76, Y: card.Y + 30, W: 124, H: 32}, playerName(seat), 26, p.Seats[seat].Bright, draw.AlignLeft)
	for i, name := range statNames {
		y := card.Y + 116 + 82*float32(i)
		p.Label(strip(card, y, 40), r.stats[seat][i], 42, p.Tile, draw.AlignCenter)
		p.Label(strip(card, y+33, 20), name, 14, p.Quiet, draw.AlignCenter)
	}
}
