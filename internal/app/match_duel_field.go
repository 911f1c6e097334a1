package app

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

func (m *match) isRevealing() bool {
	return m.arena.duel && (m.stage == revealing || m.stage == finished)
}

// isSingledOut reports the number that has just been found, or that never was.
func (m *match) isSingledOut(cell game.Cell) bool {
	turn := m.rules.Turn()
	return m.arena.duel && cell == turn.Target && (turn.Stage == game.Stopped || m.isRevealing())
}

// drawFieldTile draws nothing for a retired number, which leaves its digits on the table.
func (m *match) drawFieldTile(cell game.Cell) {
	p, r := &m.ui, m.arena.cellRect(cell)
	switch hunter := p.Seats[m.rules.Turn().Hunter()]; {
	case m.isSingledOut(cell):
		p.Raised(r, cellRadius, hunter.Bright, hunter.Deep)
	case m.rules.Owner(cell) != game.Nobody:
	case m.isRevealing():
		p.Raised(r, cellRadius, p.Track, p.Panel)
	default:
		m.drawTile(r, game.Nobody, 0)
	}
}

func (m *match) fieldNumberColor(cell game.Cell) draw.Color {
	switch p := &m.ui; {
	case m.isSingledOut(cell):
		return p.Ink
	case m.rules.Owner(cell) != game.Nobody:
		return p.Track
	case m.isRevealing():
		return p.Quiet
	default:
		return p.Ink
	}
}

func (m *match) drawReveal() {
	p, turn := &m.ui, m.rules.Turn()
	r, color := m.arena.cellRect(turn.Target), p.Seats[turn.Hunter()].Bright
	p.Ring(r.Center(), 50, 5, color)
	tag := draw.Centered(r.Center(), 168, 38).Move(0, -72)
	if tag.Y < fieldRect.Y {
		tag = tag.Move(0, 144)
	}
	tag.X = min(max(tag.X, fieldRect.X-8), fieldRect.X+fieldRect.W+8-tag.W)
	p.Box(tag, 19, color)
	p.Label(tag.Grow(-10), "It was here!", 21, p.Ink, draw.AlignCenter)
}
