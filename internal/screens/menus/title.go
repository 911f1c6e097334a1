// Package menus is the way into a match: the title screen, setup and each player's own page.
// The packages under it are the other menus.
package menus

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/prefs"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

type title struct {
	screens.Menu
	prefs *prefs.Prefs
}

// NewTitle returns the first screen.
func NewTitle(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	t := &title{screens.Menu{Kit: kit, Focus: modeCard(prefs.Mode)}, prefs}
	if prefs.FirstRun {
		t.Focus, prefs.FirstRun = modeCard(game.Mode(len(words.Modes)-1)), false
	}
	t.Layout = t.layout
	kit.Effects.Clear()
	return t
}

func (*title) Name() string { return "title" }

// modeCard puts the last mode in the table first, as the one to try.
func modeCard(mode game.Mode) draw.Rect {
	const gap, count = 24, game.Mode(len(words.Modes))
	pitch := (screens.MenuWidth + gap) / float32(count)
	return draw.Rect{X: screens.MenuLeft + pitch*float32((mode+1)%count), Y: 356, W: pitch - gap, H: 196}
}

func (t *title) layout(action input.Action) {
	t.logo(action)

	for place := range game.Mode(len(words.Modes)) {
		mode := ui.Cycle(place, -1, len(words.Modes))
		if t.UI.BigButton(modeCard(mode), words.Modes[mode].Name, words.Modes[mode].Blurb) {
			t.prefs.Mode, t.Next = mode, screens.Go(screens.Setup)
		}
	}

	link := func(index float32, label string, to screens.Place) {
		t.Link(draw.Rect{X: screens.MenuLeft + 246*index, Y: 574, W: 222, H: 62}, label, to)
	}
	link(0, words.JuiceLab, screens.Lab)
	link(1, words.Records, screens.Records)
	link(2, words.Settings, screens.Settings)
	link(3, words.Quit, screens.Quit)
	t.ComfortButtons(draw.Vec{X: draw.Width / 2, Y: screens.FooterTop + 20}, t.prefs)
}

const logoLetters = words.LogoTop + words.LogoBottom

var logoTilts = [...]float32{-0.06, 0.05, -0.02, -0.035, 0.025, -0.01, -0.025, 0.035, 0.04, -0.015}

func logoTile(index int) draw.Rect {
	const topRow = len(words.LogoTop)
	if index < topRow {
		return draw.Rect{X: 291 + 118*float32(index), Y: 68 + 6*float32(index%2), W: 108, H: 112}
	}
	return draw.Rect{X: 409 + 118*float32(index-topRow), Y: 196, W: 108, H: 112}
}

// logo is ten tiles, which pop when clicked as the game's own do.
func (t *title) logo(action input.Action) {
	p := t.UI
	pose := func(i int) draw.Pose {
		pose := t.Effects.Menu.TapPose(logoTile(i))
		pose.Anchor, pose.Turn = logoTile(i).At(0.5, 1), logoTilts[i]
		return pose
	}
	for i := range logoLetters {
		seat, colors := game.Seat(i%2), ui.Accent{Bright: p.Tile, Deep: p.Lip}
		if i >= len(words.LogoTop) {
			colors = p.Seats[seat]
		}
		if ui.Clicks(action, logoTile(i)) {
			t.Effects.Menu.Toy(logoTile(i), seat, game.Streak(i*5/2))
			p.Answer()
		}
		p.Pose = pose(i)
		p.Raised(logoTile(i), 22, colors.Bright, colors.Deep)
	}
	p.AddParticles(t.Effects.Particles())
	for i := range logoLetters {
		p.Pose = pose(i)
		p.Label(ui.Face(logoTile(i)), logoLetters[i:i+1], 72, p.Ink, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
}
