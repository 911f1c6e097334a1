package app

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

type title struct{ menu }

func newTitle(a *App) *title {
	t := &title{menu{App: a, focus: modeCard(a.settings.Mode)}}
	t.widgets = t.layout
	a.effects.Clear()
	return t
}

func (t *title) name() string { return "title" }

func (t *title) handle(action input.Action) { t.run(action) }

var modeNames = [...]string{"Race", "Duel", "Sprint"}

var modeBlurbs = [...]string{"Grab the right numbers\nbefore your rival", "Fill your sheet while\nyour rival searches", "Tap them all in order,\nagainst the clock"}

func modeCard(mode game.Mode) draw.Rect {
	return draw.Rect{X: menuLeft + 328*float32(mode), Y: 356, W: 304, H: 196}
}

func (t *title) layout(action input.Action) {
	t.logo(action)

	for _, mode := range game.Modes() {
		if t.ui.BigButton(modeCard(mode), modeNames[mode], modeBlurbs[mode]) {
			t.settings.Mode = mode
			t.show(newSetup(t.App))
		}
	}

	button := func(index float32, label string) bool {
		return t.ui.Button(draw.Rect{X: menuLeft + 246*index, Y: 574, W: 222, H: 62}, label)
	}
	if button(0, "Juice Lab") {
		t.show(newLab(t.App))
	}
	if button(1, "Records") {
		t.show(newRecords(t.App, t))
	}
	if button(2, "Settings") {
		t.show(newSettings(t.App, t))
	}
	if button(3, "Quit") {
		t.quit = true
	}
	t.comfortButtons(draw.Vec{X: draw.Width / 2, Y: footerTop + 20})
}

const logoLetters = "NUMBERHUNT"

var logoTilts = [...]float32{-0.06, 0.05, -0.02, -0.035, 0.025, -0.01, -0.025, 0.035, 0.04, -0.015}

func logoTile(index int) draw.Rect {
	const topRow = len("NUMBER")
	if index < topRow {
		return draw.Rect{X: 291 + 118*float32(index), Y: 68 + 6*float32(index%2), W: 108, H: 112}
	}
	return draw.Rect{X: 409 + 118*float32(index-topRow), Y: 196, W: 108, H: 112}
}

// logo is ten tiles, which pop when clicked as the game's own do.
func (t *title) logo(action input.Action) {
	p := &t.ui
	pose := func(i int) draw.Pose {
		pose := t.effects.TapPose(logoTile(i))
		pose.Anchor, pose.Turn = logoTile(i).At(0.5, 1), logoTilts[i]
		return pose
	}
	for i := range logoLetters {
		seat, colors := game.Seat(i%2), ui.Accent{Bright: p.Tile, Deep: p.Lip}
		if i >= len("NUMBER") {
			colors = p.Seats[seat]
		}
		if clicks(action, logoTile(i)) {
			t.effects.Toy(logoTile(i), seat, game.Streak(i*5/2))
		}
		p.Pose = pose(i)
		p.Raised(logoTile(i), 22, colors.Bright, colors.Deep)
	}
	p.AddParticles(t.effects.Particles())
	for i := range logoLetters {
		p.Pose = pose(i)
		p.Label(ui.Face(logoTile(i)), logoLetters[i:i+1], 72, p.Ink, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
}
