package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// Draw paints the match in play.
func (v *View) Draw() { v.drawScene(false) }

// DrawPaused paints the match with all that would give a player a head start hidden.
func (v *View) DrawPaused() { v.drawScene(true) }

// drawScene paints in three layers: surfaces, then particles, then all that must stay readable.
func (v *View) drawScene(paused bool) {
	p, stage := v.UI, v.Match.Stage()
	for seat := range v.rules.Seats() {
		v.drawPanelBack(seat)
	}
	if v.Match.IsSolo() {
		p.Group = effects.WindowGroup
		p.Card(v.PanelRect(1), panelRadius, p.Panel)
	}
	p.Group = effects.BoardGroup
	if stage != play.Choosing {
		v.drawTiles()
	}

	p.AddParticles(v.Effects.Particles())

	if !v.Match.IsOver() {
		v.look.drawCursors()
	}
	switch {
	case stage == play.Choosing:
		v.drawTwistChoice()
	case !paused && stage != play.Counting:
		v.look.drawNumbers()
	}
	for seat := range v.rules.Seats() {
		p.Group = effects.PanelGroup(seat)
		v.look.drawPanel(seat, paused)
	}
	p.Group = effects.WindowGroup
	if v.Match.IsSolo() {
		v.look.drawSoloPanel()
	}
	v.drawHeader(!paused && stage == play.Playing)
}

// DrawCountdown paints the countdown over the board, if one is running.
func (v *View) DrawCountdown() {
	if v.Match.Stage() != play.Counting {
		return
	}
	p := v.UI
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
		p.Label(ui.Strip(card, card.Y+30, 34), words.Twists[twist].Name, 28, p.Accent().Bright, draw.AlignCenter)
		p.Label(ui.Strip(card, card.Y+63, 24), words.Twists[twist].Note, 18, p.Tile, draw.AlignCenter)
	}
}
