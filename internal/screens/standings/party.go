// Package standings is a party's own screens: the standings between its games, and the podium after them.
package standings

import (
	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Party is a party that is under way.
type Party struct {
	*tournament.Party
	Players seating.Players
	games   []played
}

// played is one of a party's finished games.
type played struct {
	match  *play.Match
	replay *replay.Replay
	record string // the one that it broke, if any
}

// Add scores a finished game. The record is a sentence on the one that it broke, or empty.
func (p *Party) Add(m *play.Match, recording *replay.Replay, record string) {
	p.Record(m.Rules)
	p.Players = m.Players // a lost pad's seat may have changed hands
	p.games = append(p.games, played{m, recording, record})
}

// Screen is what follows the game that was added last.
func (p *Party) Screen(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	if p.IsOver() {
		return newPodium(kit, p)
	}
	return newStandings(kit, prefs, p)
}

func (p *Party) latest() played { return p.games[len(p.games)-1] }

func (p *Party) sides() game.Seat { return p.latest().match.Rules.Sides() }

func (p *Party) name(seat game.Seat) string { return p.Players[seat].Name.Shown() }

func (g played) mode() game.Mode { return g.match.Rules.Config().Mode }

// drawSummary is the game's mode and its winner's badge.
func (g played) drawSummary(p *ui.Painter, r draw.Rect, color draw.Color) {
	const badge = 11
	if winner := g.match.Winner(); winner != game.Nobody {
		at := r.At(1, 0.5).Sub(draw.Vec{X: badge + 9})
		p.Disc(at, badge+2, p.Ink)
		p.Badge(winner, at, badge)
	}
	p.Label(draw.Rect{X: r.X + 10, Y: r.Y, W: r.W - 2*badge - 24, H: r.H}, words.Modes[g.mode()].Name.String(), 18, color, draw.AlignCenter)
}
