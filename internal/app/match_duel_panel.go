package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawSheet draws the bent squares last, as drawTiles does.
func (m *match) drawSheet(seat game.Seat) {
	p, colors, tension := &m.ui, m.ui.Seats[seat], m.sheetTension(seat)
	for _, bent := range [...]bool{false, true} {
		for square := range game.Cell(game.Squares) {
			r := m.arena.squareRect(seat, square)
			if p.Pose = m.effects.SquarePose(seat, square); (p.Pose != draw.Pose{}) != bent {
				continue
			}
			if !m.rules.IsMarked(seat, square) {
				p.Box(r, 5, p.Ink)
				p.Outline(r, 5, 1.5, p.Edge.Fade(0.4))
				p.Outline(r, 5, 2, p.Alert.Fade(min(4*tension, 0.4+0.6*tension)))
				continue
			}
			p.Box(r, 5, colors.Deep.Mix(colors.Bright, m.effects.SquareGlow(seat, square)))
			m.emblem(seat, r.Center(), 6.5, colors.Bright)
		}
	}
	p.Pose = draw.Pose{}
}

func (m *match) sheetTension(seat game.Seat) float32 {
	return m.effects.Tension(float32(m.rules.Player(seat).Score) / game.Squares)
}

func (m *match) drawDuelPanel(seat game.Seat, paused bool) {
	p, panel, turn := &m.ui, m.arena.panelRect(seat), m.rules.Turn()
	p.Label(strip(panel, 54, 30), m.contestants[seat].name, 24, p.Seats[seat].Bright, draw.AlignCenter)
	var text [24]byte
	score := strip(panel, 95, 40)
	p.Pose = m.effects.ScorePose(seat, score)
	p.Counter(score, string(append(strconv.AppendInt(text[:0], int64(m.rules.Player(seat).Score), 10), " / 150"...)), 40, p.Tile)
	p.Pose = draw.Pose{}
	m.drawCoins(seat, strip(panel, 506, 20))

	calling := turn.Caller == seat
	switch {
	case m.isOver() && seat == m.winner:
		m.drawDuelState(panel, "Full!", "The round is yours", p.Seats[seat].Bright)
	case m.isOver():
		m.drawDuelState(panel, m.rules.Call().Text, "got away", p.Quiet)
	case turn.Stage == game.Picking && calling:
		m.drawDuelState(panel, "Caller", "You pick, then mark", p.Quiet)
		if m.stage == playing && !paused {
			m.drawOffer(seat)
		}
	case turn.Stage == game.Picking && turn.Since == m.history.roundStart():
		m.drawDuelState(panel, "Hunter", "+15 for calling second", p.Quiet)
	case turn.Stage == game.Picking:
		m.drawDuelState(panel, "Hunter", "Get ready to hunt", p.Quiet)
	case calling:
		m.drawMarking(seat)
	case turn.Stage == game.Stopped:
		m.drawDuelState(panel, "Found!", "Now you call", p.Seats[seat].Bright)
	default:
		m.drawHunting(seat)
	}
	if !m.watching && !m.isOver() && turn.Stage != game.Stopped {
		verb := "to guess"
		if calling {
			verb = [...]string{game.Picking: "to pick", game.Hunting: "to mark"}[turn.Stage]
		}
		m.drawPressHint(seat, duelHint(panel), verb)
	}
	// The panel is full, so a handicap stands beside it.
	help := draw.Rect{X: fieldRect.X + (fieldRect.W-190)*float32(seat), Y: 90, W: 190, H: 18}
	p.Group = effects.WindowGroup
	p.Label(help, m.contestants[seat].help, 14, p.Seats[seat].Bright, [...]draw.Align{draw.AlignLeft, draw.AlignRight}[seat])
}

func duelHint(panel draw.Rect) draw.Rect { return strip(panel, 666, 28) }

func (m *match) drawPressHint(seat game.Seat, line draw.Rect, verb string) {
	p, c := &m.ui, m.seats[seat]
	if c.IsBot {
		return
	}
	control := m.control(c.Device, input.Press)
	width := p.KeycapWidth(control) + 10 + p.Font.Width(verb, p.TextSize(17))
	p.Hint(line.Center().Sub(draw.Vec{X: width / 2}), control, verb)
}

func (m *match) drawDuelState(panel draw.Rect, headline, caption string, color draw.Color) {
	m.ui.Counter(strip(panel, 560, 50), headline, 50, m.ui.Tile)
	m.ui.Label(strip(panel, 622, 26), caption, 21, color, draw.AlignCenter)
}

func (m *match) drawOffer(seat game.Seat) {
	p, turn, panel := &m.ui, m.rules.Turn(), m.arena.panelRect(seat)
	card := draw.Rect{X: panel.X + 4, Y: 156, W: panel.W - 8, H: 152}
	p.Box(card, 18, p.Ink)
	p.Outline(card, 18, 3, p.Seats[seat].Bright)
	p.Label(strip(card, 180, 26), "Pick a number", 21, p.Tile, draw.AlignCenter)
	for i, number := range turn.Offer {
		r, face, lip, text := m.arena.offerRect(seat, game.Cell(i)), p.Track, p.Panel, p.Tile
		if game.Cell(i) == turn.Highlighted {
			face, lip, text = p.Seats[seat].Bright, p.Seats[seat].Deep, p.Ink
			p.Outline(r.Grow(4), 17, 3, p.Tile)
		}
		p.Raised(r, 13, face, lip)
		p.Label(ui.Face(r).Grow(-4), number.Text(), 36, text, draw.AlignCenter)
	}
	m.drawBar(strip(card, 289, 8).Grow(-1), 1-float32(m.rules.Now()-turn.Since)/float32(game.PickTime), p.Seats[seat].Bright)
}

// drawBar is a timer that empties.
func (m *match) drawBar(track draw.Rect, left float32, color draw.Color) {
	m.ui.Box(track, track.H/2, m.ui.Ink)
	track.W *= m.effects.Gauge(left)
	m.ui.Box(track, track.H/2, color)
}

func (m *match) drawMarking(seat game.Seat) {
	p, player, panel := &m.ui, m.rules.Player(seat), m.arena.panelRect(seat)
	var text [24]byte
	p.Counter(strip(panel, 552, 46), string(appendStreak(text[:0], player.Streak)), 48, p.Tile)
	m.drawBar(draw.Rect{X: panel.X + 24, Y: 585, W: 118, H: 6}, m.streakLeft(seat), p.Seats[seat].Bright)
	p.Label(draw.Rect{X: panel.X + 150, Y: 578, W: 88, H: 20}, effects.TierName(player.Streak.Tier()), 15, p.Tile, draw.AlignRight)

	caption := strip(panel, 622, 26)
	switch {
	case m.rules.Turn().Stage == game.Stopped:
		p.Label(caption, "Your turn to hunt", 21, p.Tile, draw.AlignCenter)
	case m.sheetTension(seat) > 0:
		p.Pose = m.effects.HeartPose(seat, caption)
		p.Counter(caption, string(appendToGo(text[:0], player)), 28, p.Tile)
		p.Pose = draw.Pose{}
	default:
		p.Label(caption, "Mark! Mark! Mark!", 21, p.Seats[seat].Bright, draw.AlignCenter)
	}

	sheet := m.arena.sheetRect(seat)
	if m.rules.Turn().Stage != game.Stopped {
		idleHalf := float32(0.25)
		if player.Score < game.Squares/2 {
			idleHalf = 0.75
		}
		m.drawTierUp(seat, draw.Centered(sheet.At(0.5, idleHalf), 200, 48))
		return
	}
	stamp := draw.Centered(sheet.Center(), 212, 84)
	p.Pose = m.effects.StopPose(stamp)
	p.Box(stamp.Grow(5), 23, p.Ink)
	p.Box(stamp, 18, p.Alert)
	p.Label(stamp, "STOP!", 54, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

func appendToGo(text []byte, marker game.Player) []byte {
	return append(strconv.AppendInt(text, int64(game.Squares-marker.Score), 10), " to go!"...)
}

// drawThreat counts down the marker's last squares on the banner, where the hunter is looking.
func (m *match) drawThreat() {
	p, turn := &m.ui, m.rules.Turn()
	if turn.Stage != game.Hunting || m.sheetTension(turn.Caller) == 0 {
		return
	}
	var text [24]byte
	tag := draw.Rect{X: bannerRect.X + bannerRect.W - 156, Y: bannerRect.Y + 12, W: 144, H: 44}
	p.Pose = m.effects.HeartPose(turn.Caller, tag)
	p.Box(tag, 14, p.Ink)
	p.Counter(tag.Grow(-8), string(appendToGo(text[:0], m.rules.Player(turn.Caller))), 26, p.Alert)
}

func (m *match) drawHunting(seat game.Seat) {
	p, panel := &m.ui, m.arena.panelRect(seat)
	caption, color := "Hunting", p.Quiet
	if m.sheetTension(1-seat) > 0 {
		caption, color = "Hurry!", p.Alert
	}
	if left := m.lockLeft(seat); left > 0 {
		caption, color = "Locked out", p.Alert
		m.drawBar(strip(panel, 595, 6), left, p.Alert)
	}
	var text [24]byte
	m.drawDuelState(panel, string(appendSeconds(text[:0], m.rules.Now()-m.rules.Turn().Since, 1)), caption, color)
}
