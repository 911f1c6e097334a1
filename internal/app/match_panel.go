package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/juice"
	"numberhunt/render/draw"
)

const panelRadius = 24

var tierNames = [...]string{"STREAK", "WARM", "HOT", "BLAZING", "ON FIRE"}

func panelRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: 24 + 1016*float32(seat), Y: 24, W: 216, H: 672}
}

// strip is a line across a panel, centred on a height.
func strip(panel draw.Rect, y, height float32) draw.Rect {
	return draw.Centered(draw.Vec{X: panel.Center().X, Y: y}, panel.W-24, height)
}

func (m *match) drawPanelBack(seat game.Seat) {
	p, panel := &m.ui, panelRect(seat)
	p.Group = juice.PanelGroup(seat)
	p.Card(panel, panelRadius, m.effects.PanelColor(seat, p.Panel))
	if tier := m.race.Player(seat).Streak.Tier(); tier > 0 {
		p.Outline(panel, panelRadius, 1.5+float32(tier), p.Seats[seat].Bright)
	}
}

func (m *match) drawPanel(seat game.Seat) {
	p, panel := &m.ui, panelRect(seat)
	p.Group = juice.PanelGroup(seat)
	m.badge(seat, strip(panel, 78, 0).Center(), 30)
	p.Label(strip(panel, 136, 30), playerName(seat), 24, p.Seats[seat].Bright, draw.AlignCenter)

	score := strip(panel, 222, 70)
	p.Pose = m.effects.ScorePose(seat, score)
	p.Counter(score, strconv.Itoa(m.race.Player(seat).Score), 96, p.Tile)
	p.Pose = draw.Pose{}

	m.drawStreak(seat, strip(panel, 366, 0).Center())
	m.drawTiers(seat, strip(panel, 462, 26))
	if m.race.Seats() > 1 {
		p.Label(strip(panel, 520, 20), "ROUNDS", 15, p.Quiet, draw.AlignCenter)
		m.drawCoins(seat, strip(panel, 549, 20))
	}
	m.drawControls(m.seats[seat], strip(panel, 664, 28))
}

// drawStreak is a ring that empties as the streak's time runs out, or the lockout's.
func (m *match) drawStreak(seat game.Seat, center draw.Vec) {
	const radius, stroke = 66, 10
	p, player := &m.ui, m.race.Player(seat)
	count, caption := draw.Centered(center, 100, 40).Move(0, -8), draw.Centered(center, 78, 20).Move(0, 27)
	p.Ring(center, radius, stroke, p.Track)
	if left := m.lockLeft(seat); left > 0 {
		p.Arc(center, radius, stroke, m.effects.Gauge(left), p.Alert)
		m.drawPadlock(count.Center().Sub(draw.Vec{Y: 3}), 20, p.Alert)
		p.Label(caption, "LOCKED", 14, p.Tile, draw.AlignCenter)
		return
	}
	if player.Streak > 0 {
		left := float32(player.StreakEnds-m.race.Now()) / float32(game.StreakLife)
		p.Arc(center, radius, stroke, m.effects.Gauge(left), p.Seats[seat].Bright)
	}
	var digits [24]byte
	p.Counter(count, string(strconv.AppendInt(append(digits[:0], "×"...), int64(player.Streak), 10)), 40, p.Tile)
	p.Label(caption, tierNames[player.Streak.Tier()], 14, p.Quiet, draw.AlignCenter)
}

func (m *match) drawTiers(seat game.Seat, line draw.Rect) {
	p, reached := &m.ui, m.race.Player(seat).Streak.Tier()
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		pill := draw.Centered(line.Center(), 41, line.H).Move(45*(float32(tier)-2.5), 0)
		fill, text := p.Track, p.Quiet
		if tier <= reached {
			fill, text = p.Seats[seat].Bright, p.Ink
		}
		if tier == reached {
			p.Pose = m.effects.TierPose(seat, pill)
		}
		p.Box(pill, 13, fill)
		p.Label(pill, strconv.Itoa(int(tier.Threshold())), 15, text, draw.AlignCenter)
		p.Pose = draw.Pose{}
	}
}

func (m *match) drawCoins(seat game.Seat, line draw.Rect) {
	p, won, needed := &m.ui, m.race.Player(seat).RoundsWon, m.race.RoundsToWin()
	pitch := min(30, line.W/float32(needed))
	for i := range needed {
		coin := draw.Centered(line.Center(), pitch*0.8, pitch*0.8).Move(pitch*(float32(i)-float32(needed-1)/2), 0)
		if i >= won {
			p.Ring(coin.Center(), coin.W/2, 3, p.Quiet.Mix(p.Track, 0.6))
			continue
		}
		if i == won-1 {
			p.Pose = m.effects.CoinPose(seat, coin)
		}
		m.badge(seat, coin.Center(), coin.W/2)
		p.Pose = draw.Pose{}
	}
}

// drawStopwatch takes the second panel in a time trial.
func (m *match) drawStopwatch() {
	p, panel := &m.ui, panelRect(1)
	p.Card(panel, panelRadius, p.Panel)
	p.Label(strip(panel, 136, 30), "Seconds", 24, p.Quiet, draw.AlignCenter)
	var digits [24]byte
	p.Counter(strip(panel, 222, 70), string(strconv.AppendInt(digits[:0], int64(m.race.Now()/1000), 10)), 96, p.Tile)
	if m.tonight.seats == m.seats {
		p.Label(strip(panel, 520, 20), "BEST TONIGHT", 15, p.Quiet, draw.AlignCenter)
		p.Counter(strip(panel, 556, 40), string(appendSeconds(digits[:0], m.tonight.bestTime)), 36, p.Tile)
	}
}

func appendSeconds(text []byte, t game.Millis) []byte {
	return append(strconv.AppendFloat(text, float64(t)/1000, 'f', 1, 64), " s"...)
}
