package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
)

const (
	panelRadius             = 24
	tierUpTime  game.Millis = 900
)

// strip is a line across a panel, centred on a height.
func strip(panel draw.Rect, y, height float32) draw.Rect {
	return draw.Centered(draw.Vec{X: panel.Center().X, Y: y}, panel.W-24, height)
}

func (m *match) drawPanelBack(seat game.Seat) {
	p, panel := &m.ui, m.arena.panelRect(seat)
	p.Group = effects.PanelGroup(seat)
	p.Card(panel, panelRadius, m.effects.PanelColor(seat, p.Panel))
	if tier := m.rules.Player(seat).Streak.Tier(); tier > 0 {
		p.Outline(panel, panelRadius, 1.5+float32(tier), p.Seats[seat].Bright)
	}
	if m.arena.duel {
		p.Group = effects.WindowGroup // if 150 squares shook with the panel, their edges would flicker past the flash limit
		m.drawSheet(seat)
	}
}

func badgeCenter(panel draw.Rect) draw.Vec { return strip(panel, 78, 0).Center() }

func (m *match) drawPanel(seat game.Seat) {
	p, panel := &m.ui, m.arena.panelRect(seat)
	m.badge(seat, badgeCenter(panel), 30)
	p.Label(strip(panel, 134, 30), m.contestants[seat].name, 24, p.Seats[seat].Bright, draw.AlignCenter)

	score := strip(panel, 222, 70)
	p.Pose = m.effects.ScorePose(seat, score)
	p.Counter(score, game.Number(m.rules.Player(seat).Score).Text(), 96, p.Tile)
	p.Pose = draw.Pose{}

	m.drawStreak(seat, strip(panel, 366, 0).Center())
	m.drawTiers(seat, strip(panel, 462, 26))
	if m.rules.Seats() > 1 {
		p.Label(strip(panel, 520, 20), "ROUNDS", 15, p.Quiet, draw.AlignCenter)
		m.drawCoins(seat, strip(panel, 549, 20))
	}
	m.drawTierUp(seat, draw.Centered(strip(panel, 462, 0).Center(), 184, 46))
	p.Label(strip(panel, 162, 18), m.contestants[seat].help, 14, p.Quiet, draw.AlignCenter)
	if !m.watching && !m.seats[seat].IsBot {
		m.drawControls(m.seats[seat], strip(panel, 664, 28))
	}
}

// drawStreak is a ring that empties as the streak's time runs out, or the lockout's.
func (m *match) drawStreak(seat game.Seat, center draw.Vec) {
	const radius, stroke = 66, 10
	p, player := &m.ui, m.rules.Player(seat)
	count, caption := draw.Centered(center, 100, 40).Move(0, -8), draw.Centered(center, 78, 20).Move(0, 27)
	p.Ring(center, radius, stroke, p.Track)
	if left := m.lockLeft(seat); left > 0 {
		p.Arc(center, radius, stroke, m.effects.Gauge(left), p.Alert)
		m.drawPadlock(count.Center().Sub(draw.Vec{Y: 3}), 20, p.Alert)
		p.Label(caption, "LOCKED", 14, p.Tile, draw.AlignCenter)
		return
	}
	p.Arc(center, radius, stroke, m.effects.Gauge(m.streakLeft(seat)), p.Seats[seat].Bright)
	var digits [24]byte
	p.Counter(count, string(appendStreak(digits[:0], player.Streak)), 40, p.Tile)
	p.Label(caption, effects.TierName(player.Streak.Tier()), 14, p.Quiet, draw.AlignCenter)
}

func (m *match) drawTiers(seat game.Seat, line draw.Rect) {
	p, reached := &m.ui, m.rules.Player(seat).Streak.Tier()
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
	p, won, needed := &m.ui, m.rules.Player(seat).RoundsWon, m.rules.RoundsToWin()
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

// drawTierUp announces a tier for a moment. It is text, so it shows with every effect off.
func (m *match) drawTierUp(seat game.Seat, r draw.Rect) {
	p, tier := &m.ui, m.rules.Player(seat).Streak.Tier()
	if tier == 0 || m.stage != playing || m.rules.Now()-m.contestants[seat].tierUpAt >= tierUpTime {
		return
	}
	p.Pose = m.effects.TierPose(seat, r)
	p.Box(r.Grow(4), r.H, p.Ink)
	p.Box(r, r.H, p.Seats[seat].Bright)
	p.Label(r.Grow(-12), effects.TierName(tier), 30, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

// streakLeft is the share of its life that a streak has left.
func (m *match) streakLeft(seat game.Seat) float32 {
	if player := m.rules.Player(seat); player.Streak > 0 {
		return float32(player.StreakEnds-m.rules.Now()) / float32(game.StreakLife)
	}
	return 0
}

func appendStreak(text []byte, streak game.Streak) []byte {
	return strconv.AppendInt(append(text, "×"...), int64(streak), 10)
}
