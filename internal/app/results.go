package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/render/draw"
)

const resultsDeafness = 700 * time.Millisecond

type results struct {
	menu
	match *match
	summary
	celebrated bool // a new record, once the figures have counted up
}

var (
	rematchButton = draw.Rect{X: 316, Y: 606, W: 648, H: 78}
	recordBadge   = draw.Rect{X: 490, Y: 176 - 19, W: 300, H: 38}
)

func newResults(m *match, at time.Duration) *results {
	r := &results{menu: menu{App: m.App, focus: rematchButton, deafUntil: at + resultsDeafness}, match: m, summary: m.summary()}
	r.widgets = r.layout
	r.effects.Clear()
	if m.best.Splits == nil || m.rules.Now() <= m.best.Time() { // a slower run is no win
		r.confetti()
	}
	r.effects.StartCount()
	return r
}

// confetti goes up on both sides of the headline, and not across it.
func (r *results) confetti() {
	wing := draw.Rect{X: -20, W: 330, H: 340}
	r.effects.Confetti(r.match.winner, wing, wing.Move(draw.Width-290, 0))
}

func (r *results) name() string { return "results" }

func (r *results) handle(action input.Action) {
	switch {
	case action.At < r.deafUntil:
	case action.Verb == input.Back:
		r.show(newTitle(r.App))
	case action.Verb == input.Start:
		r.startMatch(r.match.party, action.At)
	default:
		r.run(action)
	}
}

func (r *results) layout(action input.Action) {
	p, m, shown := &r.ui, r.match, r.effects.CountUp()
	chart := draw.Rect{X: 316, Y: 176, W: 648, H: 346}
	if m.rules.Seats() == 1 {
		chart.W = 888
	}
	p.AddParticles(r.effects.Particles()) // behind the cards, where no figure is
	p.Card(chart, panelRadius, p.Panel)
	for seat := range m.rules.Seats() {
		p.Card(statCard(seat), panelRadius, p.Panel)
	}

	window := draw.Rect{X: 64, W: draw.Width - 128}
	p.Label(strip(window, 70, 70), r.headline, 68, p.Seats[m.winner].Bright, draw.AlignCenter)
	p.Label(strip(window, 128, 30), r.margin, 24, p.Tile, draw.AlignCenter)
	for seat := range m.rules.Seats() {
		r.drawStats(seat, shown)
	}
	r.drawChart(chart, shown)
	p.Label(strip(rematchButton, 549, 26), r.closeness, 21, p.Tile, draw.AlignCenter)
	p.Label(strip(rematchButton, 580, 24), r.running, 19, p.Quiet, draw.AlignCenter)
	if shown == 1 && r.record != "" {
		r.drawRecord(recordBadge.Move(chart.Center().X-draw.Width/2, 0))
	}
	r.buttons(action)
}

// buttons keeps all but Rematch clear of the board and the sheets, where the pointer will have been left.
func (r *results) buttons(action input.Action) {
	p, m := &r.ui, r.match
	left, right := draw.Rect{X: 76, Y: 540, W: 182, H: 56}, draw.Rect{X: 1022, Y: 540, W: 182, H: 56}
	if p.Button(left, "Records") {
		r.show(newRecords(r.App, r))
	}
	if p.Button(right, "Watch replay") {
		r.watch(m.outcome.replay, r)
	}
	left.Y, left.H, right.Y, right.H = rematchButton.Y, rematchButton.H, rematchButton.Y, rematchButton.H
	if p.Button(left, "Change setup") {
		r.show(newSetup(r.App))
	}
	rematch := p.Button(rematchButton, "Rematch")
	if p.Button(right, "Title screen") {
		r.show(newTitle(r.App))
	}
	// One press is a rematch for a mouse player too, without aiming.
	if rematch || p.Unused() && action.Verb == input.Press && m.seats.SeatOf(action.Device) != game.Nobody {
		r.startMatch(m.party, action.At)
	}
}

func (r *results) drawRecord(badge draw.Rect) {
	p := &r.ui
	if !r.celebrated {
		r.celebrated = true
		r.effects.Record(badge)
		r.confetti()
	}
	p.Pose = r.effects.TapPose(badge)
	p.Box(badge, 19, p.Tile)
	p.Label(badge.Grow(-12), r.record, 21, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

func statCard(seat game.Seat) draw.Rect {
	return draw.Rect{X: 76 + 912*float32(seat), Y: 176, W: 216, H: 346}
}

// drawStats shows a share of each figure, as they count up.
func (r *results) drawStats(seat game.Seat, shown float32) {
	p, m, card := &r.ui, r.match, statCard(seat)
	if seat == m.winner {
		p.Outline(card, panelRadius, 4, p.Seats[seat].Bright)
	}
	r.badge(seat, draw.Vec{X: card.X + 34, Y: card.Y + 42}, 18)
	p.Label(draw.Rect{X: card.X + 60, Y: card.Y + 26, W: 144, H: 32}, m.contestants[seat].name, 24, p.Seats[seat].Bright, draw.AlignLeft)

	player, count := m.rules.Player(seat), func(n int) int { return int(float32(n) * shown) }
	good, goodName, accuracy := player.Hits, "CELLS", "–"
	if m.arena.duel {
		good, goodName = player.Finds, "FINDS"
	}
	if presses := good + player.Misses; presses > 0 {
		accuracy = r.join(r.digits(count(100*good/presses)), "%")
	}
	for i, stat := range [...][2]string{
		{r.digits(count(good)), goodName}, {r.join("×", r.digits(count(int(player.BestStreak)))), "BEST STREAK"}, {accuracy, "ACCURACY"},
	} {
		y := card.Y + 104 + 78*float32(i)
		p.Counter(strip(card, y, 40), stat[0], 42, p.Tile)
		p.Label(strip(card, y+33, 20), stat[1], 14, p.Quiet, draw.AlignCenter)
	}
	p.Label(strip(card, card.Y+324, 18), m.contestants[seat].help, 13, p.Quiet, draw.AlignCenter)
}
