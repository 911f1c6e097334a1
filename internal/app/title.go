package app

import (
	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

type title struct{ menu }

func newTitle(a *App) *title {
	t := &title{menu{App: a, focus: modeCard(0)}}
	t.widgets = t.layout
	a.effects.Clear()
	return t
}

func (t *title) name() string { return "title" }

func (t *title) handle(action input.Action) { t.run(action) }

func modeCard(index float32) draw.Rect {
	return draw.Rect{X: menuLeft + 328*index, Y: 356, W: 304, H: 196}
}

func (t *title) layout(action input.Action) {
	t.logo(action)

	// A match without a second person is for whoever asked for it.
	alone := lineup.Lineup{t.settings.Lineup[0]}
	if action.Device != input.NoDevice {
		alone[0] = lineup.Person(action.Device)
	}
	if t.ui.BigButton(modeCard(0), "Race", "Tap the right numbers first") {
		t.show(newSetup(t.App, t.settings.Lineup, true))
	}
	if t.ui.BigButton(modeCard(1), "Versus bot", "The same race, against a bot") {
		t.show(newSetup(t.App, alone.With(1, lineup.Bot(bot.Normal)), false))
	}
	if t.ui.BigButton(modeCard(2), "Time trial", "Clear the board against the clock") {
		t.show(newSetup(t.App, alone, false))
	}

	settings := draw.Rect{X: menuLeft, Y: 574, W: 468, H: 62}
	if t.ui.Button(settings, "Settings") {
		t.show(newSettings(t.App, t))
	}
	if t.ui.Button(settings.Move(492, 0), "Quit") {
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
