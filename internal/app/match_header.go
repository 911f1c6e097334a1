package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/render/draw"
)

var (
	bannerRect  = draw.Rect{X: 390, Y: 14, W: 500, H: 68}
	muteButton  = draw.Rect{X: boardRect.X, Y: 24, W: 48, H: 48}
	pauseButton = muteButton.Move(boardRect.W-muteButton.W, 0)
	shareBar    = draw.Rect{X: boardRect.X, Y: 94, W: boardRect.W, H: 10}
)

// A new call is outlined this long. Unlike its sound and its bump, no setting turns that off.
const newCallTime game.Millis = 800

func (m *match) drawHeader(callShown bool) {
	m.drawBanner(callShown)
	m.drawShareBar()
	m.drawMuteButton()
	p := &m.ui
	p.Card(pauseButton, 14, p.Panel)
	for _, x := range [...]float32{-6, 6} {
		p.Box(draw.Centered(pauseButton.Center(), 6, 20).Move(x, 0), 2, p.Quiet)
	}
}

func (m *match) drawBanner(callShown bool) {
	p, words := &m.ui, bannerRect.Grow(-20)
	p.Pose = m.effects.CallPose(bannerRect)
	switch {
	case m.stage == celebrating && m.winner != game.Nobody:
		p.Box(bannerRect, 20, p.Seats[m.winner].Bright)
		p.Label(words, m.verdict(), 36, p.Ink, draw.AlignCenter)
	case callShown:
		p.Card(bannerRect, 20, p.Panel)
		if m.race.Now()-m.race.Call().Since < newCallTime {
			p.Outline(bannerRect, 20, 4, p.Tile)
		}
		p.Label(words, "FIND", 16, p.Quiet, draw.AlignLeft)
		p.Label(draw.Rect{X: words.X + 60, Y: words.Y, W: words.W - 76, H: words.H}, m.race.Call().Text, 42, p.Tile, draw.AlignCenter)
	default:
		p.Card(bannerRect, 20, p.Panel)
		p.Label(words, "Round "+strconv.Itoa(m.round), 36, p.Quiet, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
}

func (m *match) verdict() string {
	switch {
	case m.race.Seats() == 1:
		return "Board cleared!"
	case m.race.Phase() == game.MatchOver:
		return [...]string{"Player 1 wins!", "Player 2 wins!"}[m.winner]
	}
	return [...]string{"Round to Player 1", "Round to Player 2"}[m.winner]
}

// drawShareBar fills from each player's end. Whoever passes the mark has the round.
func (m *match) drawShareBar() {
	p := &m.ui
	p.Box(shareBar, 5, p.Track)
	for seat := range m.race.Seats() {
		share := shareBar
		share.W *= float32(m.race.Player(seat).Score) / game.Cells
		p.Box(share.Move(float32(seat)*(shareBar.W-share.W), 0), 5, p.Seats[seat].Bright)
	}
	if m.race.Seats() > 1 {
		p.Box(draw.Centered(shareBar.Center(), 3, 18), 1.5, p.Tile)
	}
}

func (m *match) drawMuteButton() {
	p := &m.ui
	at := func(x, y float32) draw.Vec { return muteButton.Center().Add(draw.Vec{X: x, Y: y}) }
	p.Card(muteButton, 14, p.Panel)
	p.Box(draw.Centered(at(-8, 0), 11, 10), 2, p.Quiet)
	p.Line(at(-8, -2), at(-2, -8), 4, p.Quiet)
	p.Line(at(-8, 2), at(-2, 8), 4, p.Quiet)
	p.Line(at(-2, -8), at(-2, 8), 4, p.Quiet)
	if m.settings.Muted {
		p.Cross(at(9, 0), 4, 3, p.Alert)
		return
	}
	p.Line(at(6, -3), at(6, 3), 3, p.Quiet)
	p.Line(at(12, -7), at(12, 7), 3, p.Quiet)
}
