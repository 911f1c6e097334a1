package app

import (
	"slices"

	"numberhunt/game"
	"numberhunt/render/draw"
)

var (
	bannerRect = draw.Rect{X: 390, Y: 14, W: 500, H: 68}
	shareBar   = draw.Rect{X: boardRect.X, Y: 94, W: boardRect.W, H: 10}
)

// These show for so long. Unlike sounds and bumps, no setting turns them off.
const (
	newCallTime    game.Millis = 800
	relaidNoteTime game.Millis = 1800
)

func (m *match) drawHeader(callShown bool) {
	m.drawBanner(callShown)
	if !m.arena.duel {
		m.drawShareBar()
	}
	p := &m.ui
	if callShown && m.rules.Now()-m.relaidAt < relaidNoteTime {
		note := draw.Centered(shareBar.Center(), 280, 26)
		p.Box(note, 13, p.Tile)
		p.Label(note, m.relaidNote(), 16, p.Ink, draw.AlignCenter)
	}
	if m.watching {
		return
	}
	m.drawMuteButton(m.arena.muteButton())
	p.Card(m.arena.pauseButton(), 14, p.Panel)
	for _, x := range [...]float32{-6, 6} {
		p.Box(draw.Centered(m.arena.pauseButton().Center(), 6, 20).Move(x, 0), 2, p.Quiet)
	}
}

func (m *match) relaidNote() string {
	if m.arena.duel && m.rules.Twist() != game.Reshuffle {
		return "Every number is back"
	}
	return "The numbers have moved"
}

func (m *match) drawBanner(callShown bool) {
	p, words, turn := &m.ui, bannerRect.Grow(-20), m.rules.Turn()
	call := func(caption string, size, margin float32, captionColor, color draw.Color) {
		p.Label(words, caption, 16, captionColor, draw.AlignLeft)
		p.Label(draw.Rect{X: words.X + 68, Y: words.Y, W: words.W - 68 - margin, H: words.H}, m.rules.Call().Text, size, color, draw.AlignCenter)
	}
	p.Pose = m.effects.CallPose(bannerRect)
	switch {
	case m.isOver() && m.winner != game.Nobody:
		p.Box(bannerRect, 20, p.Seats[m.winner].Bright)
		p.Label(words, m.verdict(), 36, p.Ink, draw.AlignCenter)
	case m.isOver():
		p.Card(bannerRect, 20, p.Panel)
		p.Label(words, "A draw!", 36, p.Tile, draw.AlignCenter)
	case !callShown:
		p.Card(bannerRect, 20, p.Panel)
		p.Label(words, m.join("Round ", m.digits(m.rules.Round())), 36, p.Quiet, draw.AlignCenter)
	case m.arena.duel && turn.Stage == game.Picking:
		p.Card(bannerRect, 20, p.Panel)
		p.Label(words, m.join(m.contestants[turn.Caller].name, " picks"), 34, p.Seats[turn.Caller].Bright, draw.AlignCenter)
	case m.arena.duel:
		p.Box(bannerRect, 20, p.Seats[turn.Hunter()].Bright)
		call([...]string{game.Hunting: "FIND", game.Stopped: "FOUND"}[turn.Stage], 60, 68, p.Ink, p.Ink)
		m.drawThreat()
	case m.rules.Config().Mode == game.SprintMode:
		p.Card(bannerRect, 20, p.Panel)
		call("NEXT", 56, 68, p.Quiet, p.Tile)
	default:
		p.Card(bannerRect, 20, p.Panel)
		if m.rules.Now()-m.rules.Call().Since < newCallTime {
			p.Outline(bannerRect, 20, 4, p.Tile)
		}
		call("FIND", 42, 8, p.Quiet, p.Tile)
	}
	p.Pose = draw.Pose{}
}

func (m *match) verdict() string {
	name := m.contestants[m.winner].name
	switch {
	case m.rules.Seats() == 1:
		return "Board cleared!"
	case m.rules.Phase() == game.MatchOver:
		return m.join(name, " wins!")
	}
	return m.join("Round to ", name)
}

// drawShareBar fills from each player's end. Whoever passes the mark has the
// round. Alone, the mark is where the best run was by now.
func (m *match) drawShareBar() {
	p, config := &m.ui, m.rules.Config()
	points := float32(config.Stake() + config.HeadStart(0) + config.HeadStart(1))
	p.Box(shareBar, 5, p.Track)
	for seat := range m.rules.Seats() {
		share := shareBar
		share.W *= float32(m.rules.Player(seat).Score) / points
		p.Box(share.Move(float32(seat)*(shareBar.W-share.W), 0), 5, p.Seats[seat].Bright)
	}
	mark := float32(0.5)
	if m.rules.Seats() == 1 {
		if m.best.Splits == nil {
			return
		}
		claimed, _ := slices.BinarySearch(m.best.Splits, m.rules.Now())
		mark = float32(claimed) / points
	}
	p.Box(draw.Centered(shareBar.At(mark, 0.5), 3, 18), 1.5, p.Tile)
}

func (m *match) drawMuteButton(muteButton draw.Rect) {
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
