package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

const (
	panelRadius             = 24
	tierUpTime  game.Millis = 900
)

func (v *View) drawPanelBack(seat game.Seat) {
	p, panel := v.UI, v.PanelRect(seat)
	p.Group = effects.PanelGroup(seat)
	p.Card(panel, panelRadius, v.Effects.Panels.Color(seat, p.Panel))
	if tier := v.rules.Player(seat).Streak.Tier(); tier > 0 {
		p.Outline(panel, panelRadius, 1.5+float32(tier), p.Seats[seat].Bright)
	}
	v.look.drawPanelSurface(seat)
}

func badgeCenter(panel draw.Rect) draw.Vec { return ui.Strip(panel, 78, 0).Center() }

func (c claims) drawPanel(seat game.Seat, _ bool) {
	v := c.View
	p, panel := v.UI, v.PanelRect(seat)
	p.Badge(seat, badgeCenter(panel), 30)
	p.Label(ui.Strip(panel, 134, 30), v.Match.Names[seat], 24, p.Seats[seat].Bright, draw.AlignCenter)

	score := ui.Strip(panel, 222, 70)
	p.Pose = v.Effects.Panels.ScorePose(seat, score)
	p.Counter(score, game.Number(v.rules.Player(seat).Score).Text(), 96, p.Tile)
	p.Pose = draw.Pose{}

	v.drawStreak(seat, ui.Strip(panel, 366, 0).Center())
	v.drawTiers(seat, ui.Strip(panel, 462, 26))
	if v.rules.Seats() > 1 {
		p.Label(ui.Strip(panel, 520, 20), words.Rounds, 15, p.Quiet, draw.AlignCenter)
		v.drawCoins(seat, ui.Strip(panel, 549, 20))
	}
	v.drawTierUp(seat, draw.Centered(ui.Strip(panel, 462, 0).Center(), 184, 46))
	p.Label(ui.Strip(panel, 162, 18), v.help(seat), 14, p.Quiet, draw.AlignCenter)
	if v.isLive() && !v.Match.Seats[seat].IsBot {
		v.Devices.DrawControls(v.Match.Seats[seat].Device, ui.Strip(panel, 664, 28))
	}
}

// drawStreak is a ring that empties as the streak's time runs out, or the lockout's.
func (v *View) drawStreak(seat game.Seat, center draw.Vec) {
	const radius, stroke = 66, 10
	p, player := v.UI, v.rules.Player(seat)
	count, caption := draw.Centered(center, 100, 40).Move(0, -8), draw.Centered(center, 78, 20).Move(0, 27)
	p.Ring(center, radius, stroke, p.Track)
	if left := v.lockLeft(seat); left > 0 {
		p.Arc(center, radius, stroke, v.Effects.Gauge(left), p.Alert)
		drawPadlock(&p.Painter, count.Center().Sub(draw.Vec{Y: 3}), 20, p.Alert)
		p.Label(caption, words.Locked, 14, p.Tile, draw.AlignCenter)
		return
	}
	p.Arc(center, radius, stroke, v.Effects.Gauge(v.streakLeft(seat)), p.Seats[seat].Bright)
	var digits [24]byte
	p.Counter(count, string(words.AppendStreak(digits[:0], player.Streak)), 40, p.Tile)
	p.Label(caption, words.Tier(player.Streak.Tier()), 14, p.Quiet, draw.AlignCenter)
}

func (v *View) drawTiers(seat game.Seat, line draw.Rect) {
	p, reached := v.UI, v.rules.Player(seat).Streak.Tier()
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		pill := draw.Centered(line.Center(), 41, line.H).Move(45*(float32(tier)-2.5), 0)
		fill, text := p.Track, p.Quiet
		if tier <= reached {
			fill, text = p.Seats[seat].Bright, p.Ink
		}
		if tier == reached {
			p.Pose = v.Effects.Panels.TierPose(seat, pill)
		}
		p.Box(pill, 13, fill)
		p.Label(pill, words.Count(tier.Threshold()), 15, text, draw.AlignCenter)
		p.Pose = draw.Pose{}
	}
}

func (v *View) drawCoins(seat game.Seat, line draw.Rect) {
	p, won, needed := v.UI, v.rules.Player(seat).RoundsWon, v.rules.RoundsToWin()
	pitch := min(30, line.W/float32(needed))
	for i := range needed {
		coin := draw.Centered(line.Center(), pitch*0.8, pitch*0.8).Move(pitch*(float32(i)-float32(needed-1)/2), 0)
		if i >= won {
			p.Ring(coin.Center(), coin.W/2, 3, p.Quiet.Mix(p.Track, 0.6))
			continue
		}
		if i == won-1 {
			p.Pose = v.Effects.Panels.CoinPose(seat, coin)
		}
		p.Badge(seat, coin.Center(), coin.W/2)
		p.Pose = draw.Pose{}
	}
}

// drawTierUp announces a tier for a moment. It is text, so it shows with every effect off.
func (v *View) drawTierUp(seat game.Seat, r draw.Rect) {
	p, tier := v.UI, v.rules.Player(seat).Streak.Tier()
	if tier == 0 || v.Match.Stage() != play.Playing || v.rules.Now()-v.seats[seat].tierUpAt >= tierUpTime {
		return
	}
	p.Pose = v.Effects.Panels.TierPose(seat, r)
	p.Box(r.Grow(4), r.H, p.Ink)
	p.Box(r, r.H, p.Seats[seat].Bright)
	p.Label(r.Grow(-12), words.Tier(tier), 30, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

func (v *View) drawPressHint(seat game.Seat, line draw.Rect, verb string) {
	p, c := v.UI, v.Match.Seats[seat]
	if c.IsBot {
		return
	}
	control := v.Devices.Control(c.Device, input.Press)
	width := p.KeycapWidth(control) + 10 + p.Font.Width(verb, p.TextSize(17))
	p.Hint(line.Center().Sub(draw.Vec{X: width / 2}), control, verb)
}
