package hud

import (
	"numberhunt/game"
	"numberhunt/internal/expedition"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// panelLayout is that of one player alone. In a team, each has a row at its top, and all share the rest.
func (b *expeditionBoard) panelLayout(seat game.Seat) panelLayout {
	at, panel := b.rush.panelLayout(0), b.PanelRect(0)
	if b.Match.IsSolo() {
		return at
	}
	row := ui.Tiled(draw.Rect{X: panel.X + 12, Y: panel.Y + 14, W: panel.W - 20, H: 168}, int(seat), 1, int(b.rules.Seats()), 0)
	size := min(row.H-10, 50)
	at.face = draw.Centered(row.At(0, 0.5), size, size).Move(size/2, 0)
	at.name = draw.Rect{X: row.X + size + 12, Y: row.Center().Y - 19, W: row.W - size - 12, H: 20}
	at.help = at.name.Move(0, 19)
	return at
}

func (b *expeditionBoard) drawTeamPanel(paused bool) {
	p, at, panel := b.UI, b.panelLayout(0), b.PanelRect(0)
	for seat := range b.rules.Seats() {
		b.drawFace(seat, paused)
		b.drawMember(seat)
	}
	var text [24]byte
	for seat := range b.rules.Seats() {
		if pose := b.Effects.Panels.ScorePose(seat, at.score); pose != (draw.Pose{}) {
			p.Pose = pose
		}
	}
	p.Counter(at.score, string(words.AppendCount(text[:0], b.shownScore())), 84, p.Tile)
	p.Pose = draw.Pose{}

	b.drawStreak(b.firstSeatWho(func(seat game.Seat) bool { return b.lockLeft(seat) == 0 }), at.ring, 1)
	bomber := b.firstSeatWho(func(seat game.Seat) bool { return b.signOf(seat).power != game.NoPower })
	switch sign := b.signOf(bomber); {
	case sign.power != game.NoPower:
		b.drawSign(bomber, sign, at.tier)
	case b.isLive() && b.hasMashed(b.firstSeatWho(b.hasMashed)):
		b.drawLookFirst(draw.Centered(at.tier.Center(), panel.W-24, 34))
	default:
		b.drawTier(b.ledger.latest.seat, at.tier)
	}
	if !b.isLive() { // a replay knows of no hearts, and has its buttons at the foot
		b.drawGain(ui.Strip(panel, 566, 70))
		return
	}
	b.drawHearts(ui.Strip(panel, 538, 0).Center())
	b.drawGain(ui.Strip(panel, 624, 70))
	if b.Match.IsSolo() && b.reminds(0) && b.totalScore() == 0 {
		b.drawControls(0, ui.Strip(panel, 664, 28))
	}
}

// firstSeatWho is the first seat of all if there is none.
func (b *expeditionBoard) firstSeatWho(fits func(game.Seat) bool) game.Seat {
	for seat := range b.rules.Seats() {
		if fits(seat) {
			return seat
		}
	}
	return 0
}

// drawMember is what is a player's own: a name, any help or a reminder of their device, and a lockout.
func (b *expeditionBoard) drawMember(seat game.Seat) {
	p, at, note := b.UI, b.panelLayout(seat), b.help(seat)
	if b.Match.IsSolo() {
		p.Label(at.name, b.name(seat), 26, p.Seats[seat].Bright, draw.AlignCenter)
		p.Label(at.help, note, 14, p.Tile, draw.AlignCenter)
		return
	}
	if b.reminds(seat) && (note == "" || b.rules.Player(seat).Streak.Tier() == 0) {
		note = b.Devices.Name(b.Match.Players[seat].Device)
	}
	p.Label(at.name, b.name(seat), 18, p.Seats[seat].Bright, draw.AlignLeft)
	p.Label(at.help, note, 13, p.Tile, draw.AlignLeft)
	if left := b.lockLeft(seat); left > 0 {
		drawLockDial(&p.Painter, at.face.At(0.1, 0.9), b.Effects.Gauge(left))
	}
}

func (b *expeditionBoard) drawHearts(center draw.Vec) {
	const pitch = 52
	left := b.Hearts
	if b.fellShort() {
		left--
	}
	b.UI.Box(draw.Centered(center, pitch*float32(expedition.Hearts)+14, pitch), pitch, b.UI.Ink)
	for heart := range expedition.Hearts {
		figures.Heart(b.UI.List, center.Add(draw.Vec{X: pitch * (float32(heart) - float32(expedition.Hearts-1)/2)}), 19, heart >= left)
	}
}
