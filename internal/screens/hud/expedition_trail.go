package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/expedition"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// How long a perk stays lit after it pays, and a boss winces after a haul.
const (
	paidTime game.Millis = 1100
	hurtTime game.Millis = 700
)

// drawTrailPanel is where the run has got to, what stands in its way, and the perks.
func (b *expeditionBoard) drawTrailPanel() {
	p, panel := b.UI, b.PanelRect(1)
	p.Label(ui.Strip(panel, 50, 26), words.BoardOf(int(b.board())+1, int(expedition.Boards)), 22, p.Tile, draw.AlignCenter)
	b.drawStops(ui.Strip(panel, 80, 0))
	if scene := ui.Strip(panel, 164, 128); b.board().IsBoss() {
		b.drawBoss(scene)
	} else {
		b.drawClimb(scene)
	}
	p.Label(ui.Strip(panel, 252, 34), words.GoalIs(b.goal), 30, p.Tile, draw.AlignCenter)
	b.drawWayToGoal(draw.Centered(ui.Strip(panel, 293, 0).Center(), panel.W-28, 38))
	for slot := range effects.MostPerks {
		b.drawPerk(slot)
	}
}

// drawStops is the whole trail in small. A boss's stop is larger, and this board's has a ring.
func (b *expeditionBoard) drawStops(line draw.Rect) {
	p := b.UI
	at := func(i int) draw.Vec { return line.At(0.07+0.86*float32(i)/float32(expedition.Boards-1), 0.5) }
	p.Line(at(0), at(int(expedition.Boards)-1), 26, p.Ink)
	p.Line(at(0), at(int(expedition.Boards)-1), 3, p.Track)
	p.Line(at(0), at(int(b.board())), 3, p.Accent().Bright)
	for board := range expedition.Boards {
		radius, color := float32(5.5), p.Track.Mix(p.Quiet, 0.25)
		if board.IsBoss() {
			radius, color = 8, figures.Boss{IsLast: board == expedition.Boards-1}.Skin().Mix(white, 0.15)
		}
		if board < b.board() || board == b.board() && b.isPassed() {
			color = p.Accent().Bright
		}
		p.Disc(at(int(board)), radius, color)
	}
	p.Ring(at(int(b.board())), 11, 2.5, p.Tile)
}

// drawBoss follows the rules, so it also shows its feelings with motion reduced.
func (b *expeditionBoard) drawBoss(scene draw.Rect) {
	p, boss, head := b.UI, figures.Boss{IsLast: b.isLast(), Gaze: draw.Vec{X: -1}}, draw.Centered(scene.Center(), 86, 86)
	switch latest := &b.ledger.latest; {
	case b.isPassed():
		boss.Beaten = 1
	case b.fellShort() || b.lockLeft(b.firstSeatWho(func(seat game.Seat) bool { return b.lockLeft(seat) > 0 })) > 0:
		boss.Gloat = 1
	case latest.haul() > 0 && b.rules.Now()-latest.at < hurtTime:
		boss.Hurt = 1
	}
	p.Pose = b.Effects.Expedition.HaulPose(head)
	boss.Draw(p.List, head.Center(), head.W)
	p.Pose = draw.Pose{}
	p.Label(ui.Strip(b.PanelRect(1), scene.Y+scene.H-4, 20), words.BossName(b.isLast()), 17, gold, draw.AlignCenter)
}

// drawClimb is a mountain, which the team's token climbs as the score nears the goal.
func (b *expeditionBoard) drawClimb(scene draw.Rect) {
	const height = 92
	p, base := b.UI, scene.At(0.54, 0.98)
	peak, flag := base.Sub(draw.Vec{Y: height - 6}), p.Quiet
	if b.isPassed() {
		flag = passedGreen
	}
	figures.Mountain(p.List, base, 170, height, p.Track, true)
	p.Line(peak, peak.Sub(draw.Vec{Y: 34}), 3, p.Tile)
	p.Box(draw.Rect{X: peak.X + 1, Y: peak.Y - 35, W: 28, H: 18}, 3, flag)
	foot := base.Add(draw.Vec{X: -82, Y: -14})
	climber := draw.Centered(foot.Add(peak.Add(draw.Vec{X: -20, Y: -6}).Sub(foot).Mul(b.progress())), 28, 28)
	p.Pose = b.Effects.Expedition.HaulPose(climber)
	b.face(b.ledger.latest.seat, true).Draw(p.List, climber.Center(), climber.W)
	p.Pose = draw.Pose{}
}

// drawWayToGoal is a bar with the points still to go, and then a stamp.
func (b *expeditionBoard) drawWayToGoal(r draw.Rect) {
	p := b.UI
	if b.isPassed() {
		p.Pose = b.Effects.Expedition.VerdictPose(r)
		figures.Stamp(p.List, r, words.GoalReached.String(), figures.Look{Color: passedGreen, Claimed: p.Ink})
		p.Pose = draw.Pose{}
		return
	}
	var text [48]byte
	b.drawGoalBar(draw.Rect{X: r.X, Y: r.Y, W: r.W, H: 16})
	p.Counter(draw.Rect{X: r.X, Y: r.Y + 21, W: r.W, H: 20}, string(words.AppendToGo(text[:0], b.goal-b.shownScore())), 17, p.Tile)
}

// perkRow leaves the foot of the panel to a replay's buttons.
func (b *expeditionBoard) perkRow(slot int) draw.Rect {
	panel := b.PanelRect(1)
	rows := draw.Rect{X: panel.X + 10, Y: 324, W: panel.W - 20, H: 362}
	if !b.isLive() {
		rows.H -= 52
	}
	return ui.Tiled(rows, slot, 1, effects.MostPerks, 4)
}

func perkIcon(row draw.Rect) draw.Rect {
	return draw.Rect{X: row.X, Y: row.Y, W: row.H, H: row.H}.Grow(-3)
}

// drawPerk is a socket until a perk fills it. One that has just paid is lit, and each counts the tiles that it has paid for.
func (b *expeditionBoard) drawPerk(slot int) {
	p, row := b.UI, b.perkRow(slot)
	if slot >= len(b.perks) {
		p.Outline(perkIcon(row), 11, 2, p.Track)
		return
	}
	perk, icon := b.perks[slot], perkIcon(row)
	picture, paid := figures.Perk(perk), b.ledger.perks[perk]
	if paid.tiles > 0 && b.rules.Now()-paid.at < paidTime && !b.Match.IsOver() {
		p.Box(row, 13, p.Ink.Mix(picture.Color(), 0.22))
		p.Outline(row, 13, 2.5, picture.Color())
	} else {
		p.Box(row, 13, p.Ink)
	}
	var text [48]byte
	line := draw.Rect{X: row.X + row.H + 3, Y: row.Center().Y - 19, W: row.W - row.H - 10, H: 20}
	p.Label(line, words.PerkName(perk), 17, picture.Color(), draw.AlignLeft)
	p.Label(line.Move(0, 19), string(words.AppendPerkHits(text[:0], paid.tiles)), 14, p.Tile, draw.AlignLeft)
	p.Pose = b.Effects.Expedition.PerkPose(slot, icon)
	picture.Icon(p.List, icon.Center(), icon.W)
	p.Pose = draw.Pose{}
}
