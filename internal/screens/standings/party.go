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
	firsts, radius, corner := g.match.Firsts(), float32(11), r.At(1, 0.5).Sub(draw.Vec{X: 7})
	if len(firsts) > 1 { // they stand in columns of two
		radius, corner.Y = 8, corner.Y-9
	}
	pitch := 2*radius + 2
	for i, side := range firsts {
		at := corner.Add(draw.Vec{X: -radius - pitch*float32(i/2), Y: pitch * float32(i%2)})
		p.Disc(at, radius+2, p.Ink)
		p.Badge(side, at, radius)
	}
	columns := float32((len(firsts) + 1) / 2)
	p.Label(draw.Rect{X: r.X + 6, Y: r.Y, W: r.W - columns*pitch - 16, H: r.H}, kindName(g.Game), 18, color, draw.AlignCenter)
}

// drawDoubleMark stamps the corner of what stands for the game that counts double.
func drawDoubleMark(p *ui.Painter, r draw.Rect) {
	figures.Stamp(p.List, draw.Centered(r.At(0, 0), 46, 28).Move(16, -2), words.PartyTimesTwo, figures.Golden)
}
