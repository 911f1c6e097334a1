// Package standings is a party's own screens: the standings between its games, and the podium after them.
package standings

import (
	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Party is a party that is under way.
type Party struct {
	*tournament.Party
	games []played
}

// played is one of a party's finished games.
type played struct {
	tournament.Game
	match  *play.Match
	replay *replay.Replay
	record string // the one that it broke, if any
}

// Add scores a finished game. The record is a sentence on the one that it broke, or empty.
func (p *Party) Add(m *play.Match, recording *replay.Replay, record string) {
	p.games = append(p.games, played{p.Next(), m, recording, record})
	p.Players = m.Players
	p.Record(m.Rules)
}

// Screen is what follows the game that was added last.
func (p *Party) Screen(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	if p.IsOver() {
		return newPodium(kit, p)
	}
	return newStandings(kit, prefs, p)
}

func (p *Party) latest() played { return p.games[len(p.games)-1] }

func (p *Party) name(seat game.Seat) string { return p.Players[seat].Name.Shown() }

// kindName is what players call a kind of game.
func kindName(g tournament.Game) string {
	if g.Twist == game.LightsOut {
		return words.Twists[g.Twist].Name.String()
	}
	return words.Modes[g.Mode].Name.String()
}

// drawSummary is the kind of game, and the badge of each side that came first.
func (g played) drawSummary(p *ui.Painter, r draw.Rect, color draw.Color) {
	const badge, overlap = 11, 7
	at := r.At(1, 0.5).Sub(draw.Vec{X: badge + 7})
	if g.match.IsDrawn() {
		at.Y -= overlap * float32(len(g.match.Firsts())-1) * 0.75
	}
	for _, side := range g.match.Firsts() {
		p.Disc(at, badge+2, p.Ink)
		p.Badge(side, at, badge)
		at.Y += 1.5 * overlap
	}
	p.Label(draw.Rect{X: r.X + 6, Y: r.Y, W: r.W - 2*badge - 17, H: r.H}, kindName(g.Game), 18, color, draw.AlignCenter)
}

// drawDoubleMark stamps the corner of what stands for the game that counts double.
func drawDoubleMark(p *ui.Painter, r draw.Rect) {
	figures.Stamp(p.List, draw.Centered(r.At(0, 0), 46, 28).Move(16, -2), words.PartyTimesTwo, figures.Golden)
}
