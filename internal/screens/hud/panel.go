package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const panelRadius = 24

func (b sharedBoard) drawPanel(seat game.Seat, _ bool) {
	p, at, player := b.UI, b.panelLayout(seat), b.rules.Player(seat)
	p.Label(at.name, b.name(seat), min(26, 32*at.scale), p.Seats[seat].Bright, at.nameAlign)
	help := b.help(seat)
	if help == "" && b.isTeam() {
		help = words.TeamScore.String()
	}
	p.Label(at.help, help, 17, p.Tile, draw.AlignCenter)

	var text [24]byte
	p.Pose = b.Effects.Panels.ScorePose(seat, at.score)
	p.Counter(at.score, string(words.AppendCount(text[:0], b.ShownScore(seat))), 104*at.scale, p.Tile)
	p.Pose = draw.Pose{}

	b.drawStreak(seat, at.ring, at.scale)
	b.drawCoins(seat, at.coins)
	// Someone on a streak knows their keys, and the flames want the room.
	device, tier := b.Match.Players[seat].Device, player.Streak.Tier()
	reminds := b.reminds(seat)
	b.drawCornersSign(seat, at)
	b.drawSwing(seat, at)
	switch sign := b.signOf(seat); {
	case sign.power != game.NoPower:
		b.drawSign(seat, sign, at.tier)
	case reminds && b.hasMashed(seat):
		b.drawLookFirst(draw.Centered(at.tier.Center(), b.PanelRect(seat).W-24, 34))
	case reminds && b.isCrowded() && tier == 0:
		p.Label(at.tier, b.Devices.Name(device), 18, p.Quiet, draw.AlignCenter)
	default:
		b.drawTier(seat, at.tier)
	}
	if reminds && !b.isCrowded() && tier < 2 {
		b.drawControls(seat, ui.Strip(b.PanelRect(seat), 664, 28))
	}
}

// reminds reports a seat that can use a reminder of how to play.
func (v *View) reminds(seat game.Seat) bool {
	return v.isLive() && !v.Match.Players[seat].IsBot && !v.Match.IsOver()
}

// drawStreak is a ring that empties as the streak's time runs out, or the lockout's.
func (v *View) drawStreak(seat game.Seat, center draw.Vec, scale float32) {
	p, radius, stroke := v.UI, 68*scale, 10*scale
	count, caption := draw.Centered(center, 96*scale, 40).Move(0, -10*scale), draw.Centered(center, max(84*scale, 56), 20).Move(0, 25*scale)
	p.Disc(center, radius+4, p.Ink)
	p.Ring(center, radius, stroke, p.Track)
	if v.rules.IsFrozen(seat) {
		v.drawIceTimer(seat, center, scale)
		return
	}
	if left := v.lockLeft(seat); left > 0 {
		p.Arc(center, radius, stroke, v.Effects.Gauge(left), p.Alert)
		figures.Padlock(p.List, count.Center().Sub(draw.Vec{Y: 3}), 40*scale, p.Alert)
		v.drawLockCaption(seat, caption)
		return
	}
	p.Arc(center, radius, stroke, v.Effects.Gauge(v.streakLeft(seat)), p.Seats[seat].Bright)
	var digits [24]byte
	p.Counter(count, string(words.AppendCount(digits[:0], v.rules.Player(seat).Streak)), 50*scale, p.Tile)
	p.Label(caption, words.InARow.String(), max(17*scale, 13), p.Quiet, draw.AlignCenter)
}

// drawTier stamps the tier's word on. Before the first, it says how far there is to go.
func (v *View) drawTier(seat game.Seat, r draw.Rect) {
	p, tier := v.UI, v.rules.Player(seat).Streak.Tier()
	if tier == 0 {
		if !v.Match.IsOver() {
			p.Label(r.Move(0, r.H/2-13), words.TierAt(tier+1), 16, p.Quiet, draw.AlignCenter)
		}
		return
	}
	p.Pose = v.Effects.Panels.StampPose(seat, r)
	figures.Stamp(p.List, r, words.Tier(tier), p.Looks[seat])
	p.Pose = draw.Pose{}
}

// drawCoins has a place for each round that a seat needs, on a plate that shows over flames.
func (v *View) drawCoins(seat game.Seat, line draw.Rect) {
	p, won, needed := v.UI, v.rules.Player(seat).RoundsWon, v.rules.RoundsToWin()
	if needed <= 1 {
		return
	}
	pitch := min(1.4*line.H, (line.W-10)/float32(needed))
	p.Box(draw.Centered(line.Center(), pitch*float32(needed)+4, pitch+4), pitch, p.Ink)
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

func (v *View) drawPressHint(seat game.Seat, line draw.Rect, verb string) {
	if c := v.Match.Players[seat].Controller; !c.IsBot {
		v.Devices.DrawPressHint(c.Device, line, verb)
	}
}
