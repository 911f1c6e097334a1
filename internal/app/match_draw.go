package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
)

func (m *match) draw() {
	m.drawScene(false)
	if m.stage == counting {
		m.drawCountdown()
	}
}

// drawScene paints in three layers: surfaces, then particles, then all that must stay readable.
func (m *match) drawScene(paused bool) {
	p := &m.ui
	// While a Duel's caller picks, the hunter must not search for free.
	numbersShown := !paused && m.stage != counting && (!m.arena.duel || m.watching || m.rules.Turn().Stage != game.Picking)
	for seat := range m.rules.Seats() {
		m.drawPanelBack(seat)
	}
	if m.rules.Seats() == 1 {
		p.Group = effects.WindowGroup
		p.Card(m.arena.panelRect(1), panelRadius, p.Panel)
	}
	if p.Group = effects.BoardGroup; m.stage != choosing {
		m.drawTiles()
	}

	p.AddParticles(m.effects.Particles())

	switch {
	case m.stage == choosing:
		m.drawTwistChoice()
	case !m.isOver():
		m.drawCursors()
		fallthrough
	default:
		if numbersShown {
			m.drawNumbers()
		}
	}
	if m.isRevealing() && numbersShown {
		m.drawReveal()
	}
	for seat := range m.rules.Seats() {
		if p.Group = effects.PanelGroup(seat); m.arena.duel {
			m.drawDuelPanel(seat, paused)
		} else {
			m.drawPanel(seat)
		}
	}
	p.Group = effects.WindowGroup
	if m.rules.Seats() == 1 {
		m.drawStopwatch()
	}
	m.drawHeader(!paused && m.stage == playing)
}

// cellPose is a cell's effects on top of its tilt. A squashed tile stands up straight.
func (m *match) cellPose(cell game.Cell, tilt float32) draw.Pose {
	pose := m.effects.CellPose(cell)
	if tilt != 0 && pose.Stretch == (draw.Vec{}) && !m.isSingledOut(cell) {
		pose.Anchor, pose.Turn = m.arena.cellRect(cell).Center(), tilt
	}
	return pose
}

// drawTiles draws the bent tiles last, as they swell over their neighbours.
func (m *match) drawTiles() {
	p := &m.ui
	for _, bent := range [...]bool{false, true} {
		for cell := range m.arena.grid.Cells() {
			t := &m.arena.tiles[cell]
			if p.Pose = m.cellPose(cell, t.tilt); (p.Pose.Stretch != draw.Vec{}) != bent {
				continue
			}
			switch {
			case m.isMissed(cell):
				p.Raised(t.Rect, tileRadius(t.Rect), p.Alert, p.Alert.Mix(p.Ink, 0.4))
			case m.arena.duel:
				m.drawFieldTile(cell)
			default:
				m.drawTile(t.Rect, m.rules.Owner(cell), m.effects.CellGlow(cell))
			}
		}
	}
	p.Pose = draw.Pose{}
}

func (m *match) isMissed(cell game.Cell) bool {
	for seat := range m.rules.Seats() {
		if m.contestants[seat].lastMiss == cell && m.lockLeft(seat) > 0 && m.rules.Owner(cell) == game.Nobody {
			return true
		}
	}
	return false
}

func (m *match) drawNumbers() {
	p := &m.ui
	for cell := range m.arena.grid.Cells() {
		t, color := m.arena.tiles[cell], p.Ink
		if m.arena.duel {
			number := m.rules.Number(cell)
			t.underlined, color = t.underlined || (number == 6 || number == 9) && m.rules.Twist() != game.Sums, m.fieldNumberColor(cell)
		} else if m.rules.Owner(cell) != game.Nobody {
			continue
		}
		p.Pose = m.cellPose(cell, t.tilt+t.numberTilt)
		m.drawNumber(t, m.rules.Label(cell), color)
	}
	p.Pose = draw.Pose{}
}

func (m *match) drawCursors() {
	p, cursors := &m.ui, m.referee.Cursors
	for seat := range m.rules.Seats() {
		cell, locked := cursors[seat], m.lockLeft(seat) > 0
		if cell == game.NoCell || m.arena.duel && seat != m.rules.Turn().Hunter() {
			continue
		}
		var outset float32
		if seat == 0 && m.rules.Seats() > 1 && !m.arena.duel && cell == cursors[1] {
			outset = 6 // around the other's ring, so both show
		}
		t := &m.arena.tiles[cell]
		if m.rules.Owner(cell) == seat || m.arena.duel {
			p.Pose = m.cellPose(cell, t.tilt) // a stiff ring would mask the squash inside it
		}
		m.drawCursor(seat, t.Rect, outset, locked)
		if locked {
			corner := t.Grow(2).At(float32(seat), 1)
			p.Disc(corner, 13.5, p.Ink)
			p.Disc(corner, 12, p.Alert)
			m.drawPadlock(corner, 7, p.Ink)
		}
		p.Pose = draw.Pose{}
	}
}

// lockLeft is the share of a seat's lockout that is still to run.
func (m *match) lockLeft(seat game.Seat) float32 {
	if m.isOver() {
		return 0
	}
	return float32(max(m.rules.Player(seat).LockedUntil-m.rules.Now(), 0)) / float32(m.rules.Config().Lockout(seat))
}

func (m *match) drawCountdown() {
	p := &m.ui
	disc := draw.Centered(boardRect.Center(), 180, 180)
	p.Pose = m.effects.BeatPose(disc)
	p.Disc(disc.Center(), 90, p.Ink)
	p.Ring(disc.Center(), 82, 7, p.Accent().Bright)
	p.Label(disc, strconv.Itoa(m.beatsLeft), 120, p.Tile, draw.AlignCenter)
	p.Pose = draw.Pose{}
	if twist := m.rules.Twist(); twist != game.NoTwist {
		card := draw.Centered(disc.Center(), 400, 88).Move(0, 150)
		p.Card(card.Grow(4), 24, p.Ink)
		p.Outline(card, 20, 3, p.Accent().Bright)
		p.Label(strip(card, card.Y+30, 34), twistNames[twist], 28, p.Accent().Bright, draw.AlignCenter)
		p.Label(strip(card, card.Y+63, 24), twistNotes[twist], 18, p.Tile, draw.AlignCenter)
	}
}
