package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/juice"
	"numberhunt/render/draw"
)

func (m *match) draw() {
	m.drawScene(m.stage == playing)
	if m.stage == counting {
		m.drawCountdown()
	}
}

// drawScene paints in three layers: surfaces, then particles, then all that must stay readable.
func (m *match) drawScene(numbersShown bool) {
	p := &m.ui
	for seat := range m.race.Seats() {
		m.drawPanelBack(seat)
	}
	p.Group = juice.BoardGroup
	m.drawTiles()

	p.AddParticles(m.effects.Particles())

	if m.stage != celebrating {
		m.drawCursors()
	}
	if numbersShown {
		m.drawNumbers()
	}
	for seat := range m.race.Seats() {
		m.drawPanel(seat)
	}
	p.Group = juice.WindowGroup
	if m.race.Seats() == 1 {
		m.drawStopwatch()
	}
	m.drawHeader(numbersShown)
}

// drawTiles draws the bent tiles last, as they swell over their neighbours.
func (m *match) drawTiles() {
	for _, bent := range [...]bool{false, true} {
		for cell := range game.Cell(game.Cells) {
			if m.ui.Pose = m.effects.CellPose(cell); (m.ui.Pose != draw.Pose{}) == bent {
				m.drawTile(cellRect(cell), m.race.Owner(cell), m.effects.CellGlow(cell))
			}
		}
	}
	for seat := range m.race.Seats() {
		if cell := m.contestants[seat].lastMiss; m.lockLeft(seat) > 0 && m.race.Owner(cell) == game.Nobody {
			m.ui.Pose = m.effects.CellPose(cell)
			m.ui.Raised(cellRect(cell), cellRadius, m.ui.Alert, m.ui.Alert.Mix(m.ui.Ink, 0.4))
		}
	}
	m.ui.Pose = draw.Pose{}
}

func (m *match) drawNumbers() {
	for cell := range game.Cell(game.Cells) {
		if m.race.Owner(cell) == game.Nobody {
			m.ui.Pose = m.effects.CellPose(cell)
			m.drawNumber(cellRect(cell), m.race.Number(cell))
		}
	}
	m.ui.Pose = draw.Pose{}
}

func (m *match) drawCursors() {
	for seat := range m.race.Seats() {
		cell, locked := m.contestants[seat].cursor, m.lockLeft(seat) > 0
		if cell == game.NoCell {
			continue
		}
		var outset float32
		if seat == 0 && m.race.Seats() > 1 && cell == m.contestants[1].cursor {
			outset = 6 // around the other's ring, so both show
		}
		if m.race.Owner(cell) == seat {
			m.ui.Pose = m.effects.CellPose(cell) // a stiff ring would mask the squash inside it
		}
		m.drawCursor(seat, cellRect(cell), outset, locked)
		m.ui.Pose = draw.Pose{}
		if locked {
			corner := cellRect(cell).Grow(2).At(float32(seat), 1)
			m.ui.Disc(corner, 13.5, m.ui.Ink)
			m.ui.Disc(corner, 12, m.ui.Alert)
			m.drawPadlock(corner, 7, m.ui.Ink)
		}
	}
}

// lockLeft is the share of a seat's lockout that is still to run.
func (m *match) lockLeft(seat game.Seat) float32 {
	if m.stage == celebrating {
		return 0
	}
	return float32(max(m.race.Player(seat).LockedUntil-m.race.Now(), 0)) / float32(game.Lockout)
}

func (m *match) drawCountdown() {
	p := &m.ui
	disc := draw.Centered(boardRect.Center(), 180, 180)
	p.Pose = m.effects.BeatPose(disc)
	p.Disc(disc.Center(), 90, p.Ink)
	p.Ring(disc.Center(), 82, 7, p.Accent().Bright)
	p.Label(disc, strconv.Itoa(m.beatsLeft), 120, p.Tile, draw.AlignCenter)
	p.Pose = draw.Pose{}
}
