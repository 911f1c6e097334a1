package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Draw paints the match in play.
func (v *View) Draw() { v.drawScene(false) }

// DrawPaused paints the match with all that would give a player a head start hidden.
func (v *View) DrawPaused() { v.drawScene(true) }

// drawScene paints in three layers: surfaces, then particles, then all that must stay readable.
func (v *View) drawScene(paused bool) {
	defer v.UI.Respeak(v.UI.Unspoken()) // see spoken.go
	v.markOftenStill()
	v.drawSurfaces(paused)
	v.UI.AddParticles(v.Effects.Particles())
	v.drawOverBoard(paused)
	v.UI.Outlined = true
	v.look.drawPanels(paused)
	v.UI.Outlined = false
	v.drawHeader(!paused && v.Match.Stage() == play.Playing)
}

// markOftenStill names what a renderer may keep from frame to frame: each tile, and the inside of each panel.
func (v *View) markOftenStill() {
	p := v.UI
	for cell := range v.arena.grid.Cells() {
		p.OftenStill = append(p.OftenStill, v.CellRect(cell))
	}
	for seat := range max(v.rules.Seats(), 2) { // alone, the second shows the pace to beat
		p.OftenStill = append(p.OftenStill, v.PanelRect(seat).Grow(-panelRadius/3))
	}
}

func (v *View) drawSurfaces(paused bool) {
	p, now := v.UI, v.fireTime(paused)
	v.look.drawSky(now)
	v.look.drawPanelSurfaces(now)
	p.Group = effects.BoardGroup
	switch {
	case v.Effects.Finale.IsFalling():
		v.drawFall()
		v.look.drawWinner()
	case v.Match.Stage() != play.Choosing:
		v.look.drawBoard()
		v.drawFlourishes()
	}
}

func (b sharedBoard) drawPanelSurfaces(now time.Duration) {
	p := b.UI
	for seat := range b.rules.Seats() {
		p.Group = effects.PanelGroup(seat)
		if b.frost(seat) > 0 {
			b.drawFrozenPanel(seat)
		} else {
			b.drawHotPanel(b.PanelRect(seat), seat, now)
		}
		b.look.drawPanelSurface(seat)
	}
	if b.Match.IsSolo() {
		p.Group = effects.WindowGroup
		b.drawHotPanel(b.PanelRect(1), 0, now)
	}
}

func (v *View) drawOverBoard(paused bool) {
	playing := !paused && v.Match.Stage() == play.Playing
	if playing {
		v.drawHints()
		v.drawNextHops()
	}
	if !v.Match.IsOver() {
		v.drawCursors(v.fireTime(paused))
	} else if !v.Effects.Finale.IsFalling() {
		v.drawPowerBadges(new(pins))
	}
	if playing {
		v.drawHintPins()
	}
	switch stage := v.Match.Stage(); {
	case stage == play.Choosing:
		v.drawTwistChoice()
	case !paused && stage != play.Counting && !v.Effects.Finale.IsFalling():
		v.look.drawNumbers()
	}
}

func (b sharedBoard) drawPanels(paused bool) {
	p := b.UI
	for seat := range b.rules.Seats() {
		p.Group = effects.PanelGroup(seat)
		b.drawFace(seat, paused)
		b.look.drawPanel(seat, paused)
	}
	p.Group = effects.WindowGroup
	if b.Match.IsSolo() {
		b.look.drawSoloPanel()
	}
}

// DrawCountdown paints the countdown over the board, if one is running.
func (v *View) DrawCountdown() {
	if v.Match.Stage() != play.Counting {
		return
	}
	p := v.UI
	defer p.Respeak(p.Unspoken())
	disc := draw.Centered(boardRect.Center(), 180, 180)
	p.Pose = v.Effects.Banner.BeatPose(disc)
	p.Disc(disc.Center(), 90, p.Ink)
	p.Ring(disc.Center(), 82, 7, p.Accent().Bright)
	p.Label(disc, words.Count(v.Match.BeatsLeft()), 120, p.Tile, draw.AlignCenter)
	p.Pose = draw.Pose{}
	if twist := v.rules.Twist(); twist != game.NoTwist {
		card := draw.Centered(disc.Center(), 400, 88).Move(0, 150)
		p.Card(card.Grow(4), 24, p.Ink)
		p.Outline(card, 20, 3, p.Accent().Bright)
		p.Label(ui.Strip(card, card.Y+30, 34), words.Twists[twist].Name.String(), 28, p.Accent().Bright, draw.AlignCenter)
		p.Label(ui.Strip(card, card.Y+63, 24), words.Twists[twist].Note.String(), 18, p.Tile, draw.AlignCenter)
	}
}
